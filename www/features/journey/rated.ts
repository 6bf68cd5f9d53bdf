// What a stage and a day's quest have in common: a goal, and a rank of 1 to 3.

import { announce } from "../../core/actions/announcements.ts";
import { send } from "../../core/actions/board.ts";
import { play } from "../../core/actions/games.ts";
import type { Family, Model, Result, View } from "../../core/model/index.ts";
import { twistNames } from "../../core/queries/rule-names.ts";
import { clockTime, joined, type Line, type Texts } from "../../core/text/index.ts";
import { toBoard } from "../../core/views/panels.ts";
import type { Rating, Status } from "../../engine/index.ts";
import { button, type Figure, html, type Icon } from "../../ui/index.ts";
import { isReply, shareLabel, shares } from "../replays/result-buttons.ts";
import { soloFamily } from "../solo/family.ts";
import { comparison, counts } from "../solo/header.ts";
import { rank } from "../solo/records.ts";
import { resultFigures, soloResultLine } from "../solo/result.ts";
import { wordsFor } from "./words.ts";

type RankName = (rank: number) => string;

/** How a family names and shows its ranks. */
export interface Ranks {
  name(texts: Texts, rank: number): string;
  badge(texts: Texts, rank: number): unknown;
}

/** The rank that a result is good for, or 0. */
export const rankOf = ({ rating, phase, assisted }: Result) =>
  rating && phase === "won" && !assisted ? rating.stars : 0;

/** What the next better rank takes, if there is one. */
export function nextRank(texts: Texts, name: RankName, rank: number, rating: Rating | null): Line {
  const seconds = rank && rating?.par[2 - rank];
  return seconds && wordsFor(texts).within(name(rank + 1), clockTime(seconds * 1000));
}

/** Plays the chosen game, and tells a player who cannot see its board what it asks. */
export function setOut(model: Model, title: string, asks: (status: Status) => Line[]): void {
  play(model);
  const { texts, status, announcement } = model;
  if (!status || model.opening) return;
  const { game, isTurnByTurn } = status;
  const twists = twistNames(texts, game.twists);
  const task = [title, twists, ...asks(status)];
  // In turn-by-turn play the position has just been told, and is needed too.
  announce(model, joined([joined(task, texts.stop), isTurnByTurn && announcement], " "));
}

/** A button of the result card, which is large if it comes first: that is the one obvious thing to do. */
export type CardButton = (isFirst: boolean) => unknown;

export const cardButton =
  (label: string, icon: Icon, act: (event: Event) => void): CardButton =>
  (isFirst) =>
    button(label, act, isFirst ? { look: "primary" } : { icon, look: "stacked" });

/** Nothing, where the usual buttons will do. */
export function ratedButtons(
  view: View,
  result: Result,
  menu: CardButton,
  more: { next?: CardButton; skip?: CardButton } = {},
) {
  const { texts, embedding } = view.model;
  const [{ next, skip }, words] = [more, wordsFor(texts)];
  if (result.role !== "own" || (embedding.isFixed && !next)) return undefined;
  const retry: CardButton = (isFirst) =>
    cardButton(
      isFirst ? words.retry : words.retryShort,
      "renew",
      toBoard(view, send, "playOn"),
    )(isFirst);
  const share = result.code
    ? cardButton(shareLabel(texts, result), "share", shares(view, result.code))
    : undefined;
  const back = embedding.isFixed ? undefined : menu;
  let buttons = [retry, back, share];
  if (next) buttons = [next, ...buttons];
  else if (skip && !isReply(result)) buttons = [retry, skip, back];
  else if (rankOf(result) === 3) buttons = [share, retry, back];
  return buttons.map((each, index) => each?.(index === 0));
}

export function ratedFamily(ranks: Ranks): Family {
  /** The best rank that can still be had, and by when. After a loss, that of the next try. */
  const deadline = (texts: Texts, { stars, par }: Rating): Figure => {
    const seconds = par[3 - (stars || 3)];
    return [
      wordsFor(texts).timeFor(ranks.name(texts, stars || 3)),
      seconds ? clockTime(seconds * 1000) : "–",
    ];
  };
  return {
    ...soloFamily,
    figures: (model, status) => [
      ...counts(model.texts, status),
      status.rating && !status.race
        ? deadline(model.texts, status.rating)
        : comparison(model, status),
    ],
    next: (model) => ({ hint: wordsFor(model).retryHint }),
    resultLine: (texts, result) =>
      soloResultLine(texts, result, rankOf(result) && ranks.name(texts, rankOf(result))),
    badge: (texts, result) =>
      rankOf(result) ? html`<div class="rank">${ranks.badge(texts, rankOf(result))}</div>` : "",
    details({ texts }, result) {
      const name = (rank: number) => ranks.name(texts, rank);
      return resultFigures(texts, result, nextRank(texts, name, rankOf(result), result.rating));
    },
    // It takes many tries, of which only the wins are worth a place.
    record: (model, result, currentSave) => rank(model, result, currentSave, rankOf(result) > 0),
  };
}
