// A score, and how scores rank.
import { hashOf } from "./ids.ts";
import { isCount, isText, type Kind } from "./kind.ts";
import { rankedAs, tableOfId } from "./tables.ts";

export const PLACES = 5;
const MOST_SPLITS = 16;

export interface Score {
  name: string;
  score: number;
  ms: number;
  /** When it was played, as `Date.now()`. */
  at: number;
  /** Missing if the game was too long for one, or an earlier release gave it up for room. */
  code?: string | undefined;
  /** Only in a game with a goal. */
  run?: Run;
}

interface Run {
  eaten: number;
  isWon: boolean;
  /** The time at each number of foods that it passed. */
  splits: { foods: number; ms: number }[];
}

export type Entry = [id: string, score: Score];

function isRun(value: unknown): boolean {
  const { eaten, isWon, splits } = Object(value);
  const isSplit = (split: unknown) => isCount(Object(split).foods) && isCount(Object(split).ms);
  const hasSplits = Array.isArray(splits) && splits.length <= MOST_SPLITS && splits.every(isSplit);
  return isCount(eaten) && typeof isWon === "boolean" && hasSplits;
}

/** All runs that reach their goal have done as well as each other, so that time decides. */
const merit = ({ score, run }: Score) => (run?.isWon ? Number.MAX_VALUE : (run?.eaten ?? score));

const compare = (a: Score, b: Score) => merit(b) - merit(a) || a.ms - b.ms || a.at - b.at;

export const byRank = ([one, a]: Entry, [other, b]: Entry) =>
  compare(a, b) || (one < other ? -1 : 1);

export const SCORE: Kind<Score> = {
  name: "score",
  accepts(value, id) {
    const { name, score, ms, at, code = "", run } = Object(value);
    if (run !== undefined && !isRun(run)) return false;
    return id.includes("|") && [name, code].every(isText) && [score, ms, at].every(isCount);
  },
  shelfOf: (id) => hashOf(rankedAs(tableOfId(id))) % 256,
  isLazy: true,
  /** One game has one entry: its better end, with a replay if either copy has one. */
  merge(earlier, later) {
    const order = compare(earlier, later);
    if (order) return order < 0 ? earlier : later;
    return later.code || !earlier.code ? later : { ...later, code: earlier.code };
  },
  displaced(shelf, id) {
    const start = `${tableOfId(id)}|`;
    const table = [...shelf.keys()].filter((other) => other.startsWith(start));
    const entries = table.map((other): Entry => [other, shelf.get(other) as Score]);
    return entries
      .sort(byRank)
      .slice(PLACES)
      .map(([beaten]) => beaten);
  },
};
