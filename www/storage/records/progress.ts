// What the player has achieved. Each record is only ever merged with a better one, whether that
// comes from a game, a tab or a file.
import * as v from "valibot";
import { hashOf } from "./ids.ts";
import type { Kind } from "./kind.ts";
import { count, countTo, flag, matching, name, names } from "./schema.ts";

/** Fields from a later release stay as they are. */
const progress = <Value extends object>(
  kind: Omit<Kind, "accepts" | "merge" | "displaced"> & { ids?: RegExp },
  schema: v.GenericSchema<Value>,
  better: (earlier: Value, later: Value) => Value,
): Kind<Value> => ({
  ...kind,
  accepts: matching(schema, kind.ids),
  merge: (earlier, later) => ({ ...earlier, ...later, ...better(earlier, later) }),
});

const byYear = (date: string) => /^\d{4}/.exec(date)?.[0] ?? "";
export const WORD = /^[a-z]{1,40}$/;

/** With no stars, the stage was skipped. */
export const STAGE = progress(
  { name: "stage", ids: /^[1-9]\d{0,2}$/ },
  v.object({ stars: countTo(3) }),
  (a, b) => ({ stars: Math.max(a.stars, b.stars) }),
);

/** The best score in real time. It is `onTime`, for a streak, if a game was begun on its own date. */
export const DAY = progress(
  { name: "day", shelfOf: byYear },
  v.object({ score: count, onTime: flag }),
  (a, b) => ({ score: Math.max(a.score, b.score), onTime: a.onTime || b.onTime }),
);

/** The medal is from 1 for bronze to 3 for gold, or 0. It is `onTime` as a day is. Older ones have no `tries`. */
export const QUEST = progress(
  { name: "quest", ids: /^\d{4}-\d\d-\d\d$/, shelfOf: byYear },
  v.object({ medal: countTo(3), onTime: flag, tries: v.optional(count) }),
  (a, b) => ({
    medal: Math.max(a.medal, b.medal),
    onTime: a.onTime || b.onTime,
    ...(a.tries && b.tries && { tries: Math.max(a.tries, b.tries) }),
  }),
);

/** By stage or by date: 1 for a star and 2 for a crown, and the fewest moves if they are known. A day's is `onTime` as a day is. */
export const PUZZLE = progress(
  { name: "puzzle", ids: /^([1-9]\d{0,2}|\d{4}-\d\d-\d\d)$/, shelfOf: byYear },
  v.object({ stars: countTo(2), onTime: flag, moves: v.optional(count) }),
  (a, b) => ({
    stars: Math.max(a.stars, b.stars),
    onTime: a.onTime || b.onTime,
    ...(a.moves && b.moves && { moves: Math.min(a.moves, b.moves) }),
  }),
);

/** `done` has a bit for each member, and `place` is the member that the reader was last at. */
export const PACK = progress(
  { name: "pack" },
  v.object({ done: count, place: count, at: count }),
  (a, b) => ({ ...((a.at - b.at || a.place - b.place) > 0 ? a : b), done: a.done | b.done }),
);

export const ACHIEVEMENT = progress(
  { name: "feat", ids: WORD },
  v.object({ at: count }),
  (a, b) => ({ at: Math.min(a.at, b.at) }),
);

/** A mode that has been played: its longest snake, and the twists under which something was eaten. */
export const MODE = progress(
  { name: "mode", ids: WORD },
  v.object({ longest: count, twists: names }),
  (a, b) => ({
    longest: Math.max(a.longest, b.longest),
    twists: [...new Set([...a.twists, ...b.twists])].sort().slice(0, 100),
  }),
);

/** Totals are sums over finished games, so each counts once however many tabs and files have it. */
export const GAME = progress(
  { name: "game", shelfOf: (id) => hashOf(id) % 128, isLazy: true },
  v.object({ mode: name, isWon: flag, foods: count, ms: count }),
  (a, b) => ((Number(a.isWon) - Number(b.isWon) || a.foods - b.foods || a.ms - b.ms) > 0 ? a : b),
);

export const COUNTS = ["games", "wins", "foods", "ms"] as const;
export type Counts = Record<(typeof COUNTS)[number], number>;
