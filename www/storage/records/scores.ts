// A score, and how scores rank. Its id is the name of its table, a bar, and the id of its game.
import * as v from "valibot";
import { ARENA_SIZES } from "../../engine/options.ts";
import { hashOf } from "./ids.ts";
import type { Kind } from "./kind.ts";
import { count, flag, listOf, matching, text } from "./schema.ts";

export const PLACES = 5;

/** The time at each number of foods that a run passed. */
const splits = listOf(v.object({ foods: count, ms: count }), 16);

const score = v.object({
  name: text,
  score: count,
  ms: count,
  /** When it was played, as `Date.now()`. */
  at: count,
  /** How good the engine found the game: the higher the better. */
  merit: v.optional(count),
  /** Its replay, if one was kept. */
  code: v.optional(text),
  /** Only in a game with a goal, and in the win of one with another task. */
  run: v.optional(v.object({ eaten: count, isWon: flag, splits })),
});
export type Score = v.InferOutput<typeof score>;
export type Entry = [id: string, score: Score];

export const tableOfId = (id: string) => id.slice(0, id.indexOf("|"));

export const dateOfTable = (table: string) => /,(\d{4}-\d\d-\d\d)$/.exec(table)?.[1];

/** All days of the daily game, or of the quest, count as one table. */
export const withoutDate = (table: string) => table.replace(/,\d{4}-\d\d-\d\d$/, "");

/** An arena takes whichever of the usual sizes suits the screen, so those all rank as one table. */
export const rankedAs = (table: string) =>
  table.replace(/^(arena,\d+),(\d+),(\d+),/, (whole, start, cols, rows) =>
    ARENA_SIZES.includes(`${cols}x${rows}`) ? `${start},,,` : whole,
  );

export const GOAL_REACHED = 2 ** 32 - 1;

/** Without one of its own, all runs that reach their goal are as good, so that time decides. */
export const meritOf = ({ merit, score, run }: Score) =>
  merit ?? (run?.isWon ? GOAL_REACHED : (run?.eaten ?? score));

const compare = (a: Score, b: Score) => meritOf(b) - meritOf(a) || a.ms - b.ms || a.at - b.at;

export const byRank = ([one, a]: Entry, [other, b]: Entry) =>
  compare(a, b) || (one < other ? -1 : 1);

/** Every time zone is a whole number of these from any other, so a time rounded to one keeps its date. */
export const QUARTER_MS = 900_000;

export const quarterOf = (at: number) => Math.floor(at / QUARTER_MS);

/** A moving code has no room for a game's id, so a best that came in one is known by its figures. */
export const movedId = (table: string, { at, score, ms }: Score) =>
  `${table}|moved-${quarterOf(at)}-${score}-${ms}`;

export const SCORE: Kind<Score> = {
  name: "score",
  accepts: matching(score, /\|/),
  shelfOf: (id) => hashOf(rankedAs(tableOfId(id))) % 256,
  isLazy: true,
  /** One game has one entry: its better end, with a replay if either copy has one. */
  merge(earlier, later) {
    const order = compare(earlier, later);
    if (order) return order < 0 ? earlier : later;
    return later.code || !earlier.code ? later : { ...later, code: earlier.code };
  },
  displaced(shelf, id) {
    const table = tableOfId(id);
    const entries = [...shelf].filter(([other]) => other.startsWith(`${table}|`));
    // A moved best gives way to the game that it is a copy of, whichever came first.
    const copies = entries.flatMap(([own, score]) => {
      const copy = movedId(table, score);
      return copy !== own && shelf.has(copy) ? [copy] : [];
    });
    const ranked = entries.filter(([other]) => !copies.includes(other)).sort(byRank);
    return [...copies, ...ranked.slice(PLACES).map(([beaten]) => beaten)];
  },
};

/** Ends the table of a stage that has a feat. The stage that had its number before was another game. */
export const REDRAWN = ",v=2";
