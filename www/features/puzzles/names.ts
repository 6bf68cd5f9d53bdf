// What a puzzle is called, and what it has earned.

import { numberOf } from "../../core/queries/figures.ts";
import { joined, type Line, type Texts } from "../../core/text/index.ts";
import type { Summary } from "../../engine/index.ts";
import { localDate } from "../../storage/profile.ts";
import { html, icon } from "../../ui/index.ts";
import { CROWN } from "./progress.ts";
import { wordsFor } from "./words.ts";

export function stageTitle(texts: Texts, stage: number): string {
  const { numbered, names } = wordsFor(texts);
  return joined([numbered(stage), names[stage - 1]]);
}

export const gradeOf = (texts: Texts, date: string) =>
  wordsFor(texts).grades[new Date(date).getUTCDay()];

/** Nothing, for a map. Another reader's today may not be this one's. */
export function titleOf(texts: Texts, game: Summary, isToBeSent = false): Line {
  const [{ date }, { today, ofDay }] = [game, wordsFor(texts)];
  if (!date) return numberOf(game) && stageTitle(texts, numberOf(game));
  return joined([date === localDate() && !isToBeSent ? today : ofDay(date), gradeOf(texts, date)]);
}

export const award = (texts: Texts, stars: number) =>
  html`<i class="award award-${stars}" role="img" aria-label=${wordsFor(texts).awards[stars]}>${icon(stars === CROWN ? "crown" : "star")}</i>`;
