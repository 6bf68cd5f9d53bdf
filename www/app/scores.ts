// The stored scores, as the player reads and names them.
import { recordedIn } from "../engine/index.ts";
import type { Mode } from "../public/engine";
import { localDate } from "../storage/days.ts";
import { scores } from "../storage/records.ts";
import { dateOfId, type Entry, rankBy, tableOf, topFiveOf } from "../storage/tables.ts";
import { cleanName } from "../storage/typed-text.ts";
import type { Model } from "./model.ts";
import { storeRecords, storeSetting } from "./storing.ts";

/** The day of a daily score. If its table does not say, its replay does, or when it was played. */
const dayOf = ([id, { code, at }]: Entry) =>
  dateOfId(id) ?? recordedIn(code ?? "")?.game.date ?? localDate(0, new Date(at));

/** A day's best five, and the scores of all other days, the latest day first. */
export function dailyResults(mode: Mode, date: string, isTurnByTurn: boolean) {
  const byDay = rankBy(dayOf, scores.entries(tableOf({ mode }, isTurnByTurn)));
  const others = [...byDay].filter(([day]) => day !== date).sort(([a], [b]) => b.localeCompare(a));
  const otherDays = others.flatMap(([day, entries]) =>
    entries.map((entry) => [day, entry] as const),
  );
  return { entries: topFiveOf(byDay.get(date) ?? []), otherDays };
}

/** Names one entry, if any. Later results take this name until they are given another. */
export function rename(model: Model, id: string | undefined, typed: string): void {
  const name = cleanName(typed);
  const entry = id && scores.get(id);
  if (id && entry) storeRecords(model, [scores.write(id, { ...entry, name })]);
  storeSetting(model, "name", name);
}

/** Opens an entry's name for typing, or with none closes it. */
export function editName(model: Model, id: string | undefined): void {
  model.renaming = id;
}

/** The name that a game goes by: its score's, or the one that came with its link. */
export function nameOn(model: Model, code: string): string {
  const own = scores.entries().find(([, entry]) => entry.code === code);
  return own?.[1].name ?? (code === model.link ? model.sender : "");
}

/** Whether a code is known to be of a game that was played in this browser. */
export function isOwnCode(model: Model, code: string): boolean {
  if (code === model.code) return model.isOwnCode;
  const isLastResult = model.result?.code === code && model.result.role !== "replay";
  return isLastResult || scores.entries().some(([, entry]) => entry.code === code);
}
