// What a stage's three stars are for, and how each stands.

import type { Result } from "../../core/model/index.ts";
import { clockTime, type Texts } from "../../core/text/index.ts";
import type { Attempt, Rating, Status, Summary, Task } from "../../engine/index.ts";
import { type Figure, html, icon } from "../../ui/index.ts";
import { resultFigures } from "../solo/result.ts";
import { wordsFor } from "./words.ts";

/** What wins, in a sentence. */
export function taskLine(texts: Texts, game: Summary, task: Task | undefined): string {
  return wordsFor(texts).tasks[task?.kind ?? "eat"](task?.needed ?? game.goal ?? 0);
}

export const featLine = (texts: Texts, { tally, number }: Attempt) =>
  wordsFor(texts).feats[tally][1](number);

export const timeLine = (texts: Texts, { par }: Rating) =>
  wordsFor(texts).inTime(clockTime(par[0] * 1000));

const isInTime = (game: Summary, { par }: Rating) => game.elapsedMs <= par[0] * 1000;

/** One for each star. A star that is out of reach is hollow. */
export function starFigures(texts: Texts, { game, task }: Status, rating: Rating, feat: Attempt) {
  const words = wordsFor(texts);
  const { done = game.eaten, needed = game.goal, kind } = task ?? {};
  const name = kind === "trap" || kind === "outlive" ? words.beaten : texts.eaten;
  const isTimely = isInTime(game, rating);
  const isInReach = feat.isMet || feat.count < feat.number;
  const figure = (isOn: boolean, label: string, now: unknown, of: unknown, look = ""): Figure => [
    `${isOn ? "★" : "☆"} ${label}`,
    html`${now}<small>/${of}</small>`,
    `for-a-star ${look}`,
  ];
  return [
    figure(true, name, done, needed, "score"),
    figure(isTimely, texts.time, clockTime(game.elapsedMs), clockTime(rating.par[0] * 1000)),
    figure(isInReach, words.feats[feat.tally][0], feat.count, feat.number),
  ];
}

/** A win's time, and the two stars that it may lack, each with what it takes. */
export function starList(texts: Texts, game: Result, rating: Rating, feat: Attempt) {
  const { won, missed } = wordsFor(texts);
  const row = (isWon: boolean, line: string) => html`<li class=${isWon ? "met" : ""}>
      <span class="stars" role="img" aria-label=${isWon ? won : missed}><i class=${isWon ? "won" : ""}>${icon("star")}</i></span>
      ${line}
    </li>`;
  return html`<div class="star-time">${resultFigures(texts, game)}</div>
    <ul class="star-list">
      ${row(isInTime(game, rating), timeLine(texts, rating))}${row(feat.isMet, featLine(texts, feat))}
    </ul>`;
}
