// The stored scores, table by table.
import { groupBy, type Shelf } from "./kind.ts";
import { scores } from "./profile.ts";
import { byRank, type Entry, PLACES, type Score } from "./scores.ts";
import { rankedAs, tableOfId, withoutDate } from "./tables.ts";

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

export const topFiveOf = (entries: Entry[]) => [...entries].sort(byRank).slice(0, PLACES);

/** With any beyond the fifth, which were scored on arenas of other sizes. */
export function entriesOf(table: string): Entry[] {
  const [shelf] = scores.shelves(`${table}|`);
  return (shelf && tablesOn(shelf).get(rankedAs(table))) ?? [];
}

export const topFive = (table: string) => entriesOf(table).slice(0, PLACES);

/** It asks for every shelf. */
export const allTables = () => scores.shelves().flatMap((shelf) => [...tablesOn(shelf)]);

let played: { version: number; tables: PlayedTable[] } | undefined;

/** The latest played comes first. */
export function playedTables(): PlayedTable[] {
  if (scores.isRead && played?.version === scores.version) return played.tables;
  const tables = new Map<string, PlayedTable>();
  for (const [name, entries] of allTables()) {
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
  played = { version: scores.version, tables: sorted };
  return sorted;
}
