// The rest of what the player has to show for their days: medals, tries and streaks.

import type { ReadonlyModel } from "../../core/model/index.ts";
import { joined, type Line, type Texts } from "../../core/text/index.ts";
import { localDate } from "../../storage/profile.ts";
import { html } from "../../ui/index.ts";
import { DAY_MS, medalName, streakLine } from "./days.ts";
import { wordsFor } from "./words.ts";

export const medalsWon = ({ profile }: ReadonlyModel) =>
  profile.quests.entries().map(([, { medal }]) => medal);

/** It has the first letter of its name, so that the three differ without colour. */
export const medalDisc = (texts: Texts, medal: number) =>
  html`<i class="disc medal-${medal}" aria-hidden="true">${medalName(texts, medal)[0]}</i>`;

export const triesOn = ({ profile }: ReadonlyModel, date: string) =>
  profile.quests.get(date)?.tries ?? 0;

export function triesLine(model: ReadonlyModel, date: string): Line {
  const tries = triesOn(model, date);
  return tries && wordsFor(model).tries(tries);
}

/** The streak belongs to today's game alone. */
export const dayLine = (model: ReadonlyModel, date: string) =>
  date === localDate() ? joined([date, streakLine(model)]) : model.texts.boardOf(date);

/** It never falls, so what it has unlocked stays unlocked. */
export function longestStreak({ profile }: ReadonlyModel): number {
  const played = new Set([...profile.daysOnTime()].map((ms) => ms / DAY_MS));
  let longest = 0;
  for (const first of played) {
    if (played.has(first - 1)) continue;
    let days = 0;
    while (played.has(first + days)) days++;
    longest = Math.max(longest, days);
  }
  return longest;
}
