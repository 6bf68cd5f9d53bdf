// What the player has to show for each day.

import type { ReadonlyModel } from "../../core/model/index.ts";
import { joined, type Line, type Texts } from "../../core/text/index.ts";
import { localDate } from "../../storage/profile.ts";
import { html } from "../../ui/index.ts";

export const medalOn = ({ profile }: ReadonlyModel, date: string) =>
  profile.quests.get(date)?.medal ?? 0;

export const medalsWon = ({ profile }: ReadonlyModel) =>
  profile.quests.entries().map(([, { medal }]) => medal);

export const medalName = (texts: Texts, medal: number) => texts.first.daily.medals[medal] ?? "";

/** Its number is the place on a podium, so that the three differ without colour. */
export const medalDisc = (medal: number) =>
  html`<i class="disc medal-${medal}" aria-hidden="true">${4 - medal}</i>`;

export function streakLine(model: ReadonlyModel): Line {
  const days = model.profile.streak();
  return days && model.texts.first.daily.streak(days);
}

/** The streak belongs to today's game alone. */
export const dayLine = (model: ReadonlyModel, date: string) =>
  date === localDate() ? joined([date, streakLine(model)]) : model.texts.boardOf(date);

/** Under its name on a button that leads to it. */
export const questLine = (model: ReadonlyModel) =>
  medalName(model.texts, medalOn(model, localDate())) ||
  streakLine(model) ||
  model.texts.first.daily.fresh;
