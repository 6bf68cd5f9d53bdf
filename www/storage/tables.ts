import type { Options } from "../public/engine";
import { fingerprint } from "./ids.ts";
import type { Write } from "./record-store.ts";
import { type Score, scores } from "./records.ts";

const PLACES = 5;
/** Of the days played before these, only each one's best is kept. */
const DAYS_WITH_ALL_PLACES = 30;

export type Entry = [id: string, score: Score];

/**
 * The name of the table for a game's options. Stored scores are filed under it, so a new option
 * may add to it only in games that use that option.
 */
export function tableOf(options: Options, turnByTurn: boolean): string {
  const { mode, level, cols, rows, map, wrap, foods, date, twists, goal, seconds } = options;
  const name = [mode, level, cols, rows, map && fingerprint(map), wrap, foods, turnByTurn].join();
  const { players, rivals, skill, stage } = options;
  const seats = skill && `${players}+${rivals}`;
  const later = Object.entries({ twists: twists?.join("+"), goal, seconds, seats, skill, stage });
  const extras = later.map(([option, value]) => value && `${option}=${value}`);
  return [name, date, ...extras].filter(Boolean).join();
}

/** What a table's name says of its games. A number that it does not give is 0. */
export function factsOfTable(table: string) {
  const [mode = "", level, cols, rows, map = "", wrap, foods, turnByTurn, ...rest] =
    table.split(",");
  const extras = new Map(rest.map((extra) => extra.split("=") as [string, string]));
  const count = (text: string | undefined) => Number(text) || 0;
  return {
    mode,
    level: count(level),
    cols: count(cols),
    rows: count(rows),
    /** The fingerprint of its map, if it has one. */
    map,
    wrap: wrap === "true",
    foods: count(foods),
    isTurnByTurn: turnByTurn === "true",
    twists: extras.get("twists")?.split("+") ?? [],
    goal: count(extras.get("goal")),
    seconds: count(extras.get("seconds")),
    rivals: count(extras.get("seats")?.split("+")[1]),
    skill: count(extras.get("skill")),
    stage: count(extras.get("stage")),
  };
}

/** All days of the daily game, or of the quest, count as one table. */
export const withoutDate = (table: string) => table.replace(/,\d{4}-\d\d-\d\d$/, "");

const tableOfId = (id: string) => id.slice(0, id.indexOf("|"));

/** The day of a daily score. The first release kept all days in one table, without their dates. */
export const dateOfId = (id: string) => /,(\d{4}-\d\d-\d\d)\|/.exec(id)?.[1];

/** All runs that reach their goal have done as well as each other, so that time decides. */
const merit = ({ score, run }: Score) => (run?.isWon ? Number.MAX_VALUE : (run?.eaten ?? score));

const byRank = ([, a]: Entry, [, b]: Entry) => merit(b) - merit(a) || a.ms - b.ms || a.at - b.at;

/** Groups entries, each group with its best first. */
export function rankBy(groupOf: (entry: Entry) => string, entries: Entry[]): Map<string, Entry[]> {
  const groups = new Map<string, Entry[]>();
  for (const entry of [...entries].sort(byRank)) {
    const group = groupOf(entry);
    if (!groups.get(group)?.push(entry)) groups.set(group, [entry]);
  }
  return groups;
}

const byTable = (entries: Entry[]) => rankBy(([id]) => tableOfId(id), entries);

export const topFiveOf = (entries: Entry[]) => [...entries].sort(byRank).slice(0, PLACES);

export const topFive = (table: string) => topFiveOf(scores.entries(`${table}|`));

const lastPlayed = (entries: Entry[]) =>
  entries.reduce((last, [, { at }]) => Math.max(last, at), 0);

/** Each table that has a score, with its entries by rank. The latest played comes first. */
export function playedTables(): [table: string, entries: Entry[]][] {
  const tables = rankBy(([id]) => withoutDate(tableOfId(id)), scores.entries());
  return [...tables].sort(([, a], [, b]) => lastPlayed(b) - lastPlayed(a));
}

/** One game has one entry: its better end, with a replay if either copy has one. */
function improve(id: string, old: Score | undefined, arrival: Score): Score {
  const order = old ? byRank([id, arrival], [id, old]) : -1;
  if (!old || order < 0) return arrival;
  return order === 0 && arrival.code && !old.code ? { ...old, code: arrival.code } : old;
}

/** The writes that leave each table with the best five of its own and of `arrivals`. */
export function enter(arrivals: Entry[]): Write[] {
  const storedTables = byTable(scores.entries());
  return [...byTable(arrivals)].flatMap(([table, entries]) => {
    const stored = new Map(storedTables.get(table));
    const all = new Map(stored);
    for (const [id, arrival] of entries) all.set(id, improve(id, all.get(id), arrival));
    const ranked = [...all].sort(byRank);
    const beaten = ranked.slice(PLACES).filter(([id]) => stored.has(id));
    const changed = ranked.slice(0, PLACES).filter(([id, score]) => score !== stored.get(id));
    // One for one, so that a score that cannot be stored pushes out no other.
    return changed.map(([id, score]) => ({
      ...scores.write(id, score),
      replaces: stored.has(id) ? [] : beaten.splice(-1).map(([last]) => scores.keyOf(last)),
    }));
  });
}

/** The keys of all but the best of days long past, which would fill the storage within two years. */
export function oldRunnersUp(mode: string): string[] {
  const daily = [...byTable(scores.entries(`${mode},`).filter(([id]) => dateOfId(id)))];
  const old = daily
    .sort(([, a], [, b]) => lastPlayed(b) - lastPlayed(a))
    .slice(DAYS_WITH_ALL_PLACES);
  return old.flatMap(([, entries]) => entries.slice(1).map(([id]) => scores.keyOf(id)));
}
