// The stored scores, table by table.
import { Collection } from "./database/collection.ts";
import { groupBy } from "./database/shelves.ts";
import { type DateInCode, dayOf, tablesFor } from "./migrations/daily-tables.ts";
import type { Shelf } from "./records/kind.ts";
import {
  byRank,
  type Entry,
  PLACES,
  rankedAs,
  SCORE,
  type Score,
  tableOfId,
  withoutDate,
} from "./records/scores.ts";

/** A table that has a score. All days of the daily game, or of the quest, are one here. */
export interface PlayedTable {
  table: string;
  best: Entry;
  /** In a table of runs to a goal, it need not be the best one's. */
  highest: number;
  lastPlayed: number;
}

const known = new WeakMap<Shelf<Score>, Map<string, Entry[]>>();

/** Each table of a shelf, with its best first. */
function tablesOn(shelf: Shelf<Score>): Map<string, Entry[]> {
  const tables =
    known.get(shelf) ?? groupBy([...shelf].sort(byRank), ([id]) => rankedAs(tableOfId(id)));
  known.set(shelf, tables);
  return tables;
}

/** With any beyond the fifth, which were scored on arenas of other sizes. */
function entriesOf(scores: Scores, table: string): Entry[] {
  const [shelf] = scores.shelves(`${table}|`);
  return (shelf && tablesOn(shelf).get(rankedAs(table))) ?? [];
}

/** It asks for every shelf. */
const allTables = (scores: Scores) => scores.shelves().flatMap((shelf) => [...tablesOn(shelf)]);

let played: { version: number; tables: PlayedTable[] } | undefined;

export class Scores extends Collection<Score> {
  topFive(table: string): Entry[] {
    return entriesOf(this, table).slice(0, PLACES);
  }

  /** Whether it would be in the top five. Another tab may have finished the same game, and better. */
  hasPlace(id: string, score: Score): boolean {
    const table = new Map(this.topFive(tableOfId(id)));
    if (SCORE.merge?.(table.get(id) ?? score, score) !== score) return false;
    return [...table.set(id, score)].sort(byRank).findIndex(([other]) => other === id) < PLACES;
  }

  withCode(table: string, code: string): Entry | undefined {
    const entries = tablesFor(table).flatMap((each) => entriesOf(this, each));
    return entries.find(([, score]) => score.code === code);
  }

  /** Of a table named without its date: a day's best five, and so many other days, the latest first. */
  byDay(table: string, date: string, dateIn: DateInCode, mostDays = Infinity) {
    const all = allTables(this).flatMap(([name, entries]) =>
      name.startsWith(table) ? entries : [],
    );
    const days = groupBy(all, (entry) => dayOf(entry, dateIn));
    const ranked = (day: string) => (days.get(day) ?? []).sort(byRank);
    const others = [...days.keys()].filter((day) => day !== date).sort();
    return {
      entries: ranked(date).slice(0, PLACES),
      otherDays: others
        .reverse()
        .slice(0, mostDays)
        .flatMap((day) => ranked(day).map((entry) => [day, entry] as const)),
      hasMore: others.length > mostDays,
    };
  }

  /** The latest played comes first. */
  playedTables(): PlayedTable[] {
    if (this.isRead && played?.version === this.version) return played.tables;
    const tables = new Map<string, PlayedTable>();
    for (const [name, entries] of allTables(this)) {
      const [table, first] = [withoutDate(name), entries[0] as Entry];
      const { best = first, highest = 0, lastPlayed = 0 } = tables.get(table) ?? {};
      tables.set(table, {
        table,
        best: byRank(first, best) < 0 ? first : best,
        highest: Math.max(highest, ...entries.map(([, { score }]) => score)),
        lastPlayed: Math.max(lastPlayed, ...entries.map(([, { at }]) => at)),
      });
    }
    const sorted = [...tables.values()].sort((a, b) => b.lastPlayed - a.lastPlayed);
    played = { version: this.version, tables: sorted };
    return sorted;
  }
}
