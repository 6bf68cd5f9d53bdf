// What the player has to show for each day. The first screen needs these.

import type { ReadonlyModel } from "../../core/model/index.ts";
import { joined, type Line, type Texts } from "../../core/text/index.ts";
import { localDate } from "../../storage/profile.ts";

export const DAY_MS = 864e5;
const FIRST_DAY = "2026-01-01";

/** Days in a row have numbers in a row, in any time zone. */
const dayNumber = (date: string) => (Date.parse(date) - Date.parse(FIRST_DAY)) / DAY_MS + 1;

/** A day before the first goes by its date. */
export const dayName = (texts: Texts, date: string) =>
  dayNumber(date) > 0 ? texts.first.daily.numbered(dayNumber(date)) : date;

export const medalOn = ({ profile }: ReadonlyModel, date: string) =>
  profile.quests.get(date)?.medal ?? 0;

export const medalName = (texts: Texts, medal: number) => texts.first.daily.medals[medal] ?? "";

export function streakLine(model: ReadonlyModel): Line {
  const days = model.profile.streak();
  return days && model.texts.first.daily.streak(days);
}

/** Under its name on its door. */
export const questLine = (model: ReadonlyModel) =>
  joined([
    dayName(model.texts, localDate()),
    medalName(model.texts, medalOn(model, localDate())) || streakLine(model),
  ]);
