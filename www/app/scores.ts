// The stored scores, as the player reads and names them.
import { recordedIn } from "../engine/index.ts";
import type { Mode } from "../public/engine";
import { localDate } from "../storage/days.ts";
import { groupBy } from "../storage/kind.ts";
import { scores } from "../storage/profile.ts";
import { byRank, type Entry } from "../storage/scores.ts";
import { dateOfTable, tableOf } from "../storage/tables.ts";
import { allTables, topFiveOf } from "../storage/top-five.ts";
import { cleanName } from "../storage/typed-text.ts";
import type { Model } from "./model.ts";
import { storeRecords, storeSetting } from "./storing.ts";

type Dated = [day: string, entry: Entry];

/** The day of a daily score. If its table does not say, its replay does, or when it was played. */
const dayOf = (table: string, [, { code, at }]: Entry) =>
  dateOfTable(table) ?? recordedIn(code ?? "")?.game.date ?? localDate(0, new Date(at));

/** A day's best five, and the scores of so many other days, the latest day first. */
export function dailyResults(mode: Mode, date: string, isTurnByTurn: boolean, mostDays = Infinity) {
  const start = tableOf({ mode }, isTurnByTurn);
  const dated = allTables().flatMap(([table, entries]) =>
    table.startsWith(start) ? entries.map((entry): Dated => [dayOf(table, entry), entry]) : [],
  );
  const byDay = groupBy(dated, ([day]) => day);
  const ranked = (day: string) => (byDay.get(day) ?? []).sort(([, a], [, b]) => byRank(a, b));
  const others = [...byDay.keys()]
    .filter((day) => day !== date)
    .sort()
    .reverse();
  return {
    entries: topFiveOf(ranked(date).map(([, entry]) => entry)),
    otherDays: others.slice(0, mostDays).flatMap(ranked),
    hasMore: others.length > mostDays,
  };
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
