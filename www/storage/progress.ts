// What the player has achieved. Each record is only ever merged with a better one, whether that
// comes from a game, a tab or a file.
import { hashOf } from "./ids.ts";
import { isCount, isName, isNames, type Kind } from "./kind.ts";

/** Fields from a later release stay as they are. */
const progress = <Value extends object>(
  name: string,
  ids: RegExp,
  isValue: (value: Record<string, unknown>) => boolean,
  better: (earlier: Value, later: Value) => Partial<Value>,
): Kind<Value> => ({
  name,
  accepts: (value, id) => ids.test(id) && isValue(Object(value)),
  merge: (earlier, later) => ({ ...earlier, ...later, ...better(earlier, later) }),
});

const isRating = (value: unknown) => [0, 1, 2, 3].includes(value as number);
const isFlag = (value: unknown) => typeof value === "boolean";
const byYear = (date: string) => /^\d{4}/.exec(date)?.[0] ?? "";
export const NAME = /^[a-z]{1,40}$/;

/** With no stars, the stage was skipped. */
export const STAGE = progress<{ stars: number }>(
  "stage",
  /^[1-9]\d{0,2}$/,
  ({ stars }) => isRating(stars),
  (a, b) => ({ stars: Math.max(a.stars, b.stars) }),
);

export interface Day {
  /** The best in real time. */
  score: number;
  /** A game of it was begun on its own date, and so counts towards a streak. */
  onTime: boolean;
}

export const DAY: Kind<Day> = {
  ...progress<Day>(
    "day",
    /^/,
    ({ score, onTime }) => isCount(score) && isFlag(onTime),
    (a, b) => ({ score: Math.max(a.score, b.score), onTime: a.onTime || b.onTime }),
  ),
  shelfOf: byYear,
};

export interface Quest {
  /** From 1 for bronze to 3 for gold, or 0. */
  medal: number;
  /** As a day's. */
  onTime: boolean;
}

export const QUEST: Kind<Quest> = {
  ...progress<Quest>(
    "quest",
    /^\d{4}-\d\d-\d\d$/,
    ({ medal, onTime }) => isRating(medal) && isFlag(onTime),
    (a, b) => ({ medal: Math.max(a.medal, b.medal), onTime: a.onTime || b.onTime }),
  ),
  shelfOf: byYear,
};

export const ACHIEVEMENT = progress<{ at: number }>(
  "feat",
  NAME,
  ({ at }) => isCount(at),
  (a, b) => ({ at: Math.min(a.at, b.at) }),
);

/** A mode that has been played: its longest snake, and the twists under which something was eaten. */
export const MODE = progress<{ longest: number; twists: string[] }>(
  "mode",
  NAME,
  ({ longest, twists }) => isCount(longest) && isNames(twists),
  (a, b) => ({
    longest: Math.max(a.longest, b.longest),
    twists: [...new Set([...a.twists, ...b.twists])].sort().slice(0, 100),
  }),
);

export interface FinishedGame {
  mode: string;
  isWon: boolean;
  foods: number;
  ms: number;
}

/** Totals are sums over these, so a game counts once however many tabs and files have it. */
export const GAME: Kind<FinishedGame> = {
  ...progress<FinishedGame>(
    "game",
    /^/,
    ({ mode, isWon, foods, ms }) => isName(mode) && isFlag(isWon) && [foods, ms].every(isCount),
    (a, b) => ((Number(a.isWon) - Number(b.isWon) || a.foods - b.foods || a.ms - b.ms) > 0 ? a : b),
  ),
  shelfOf: (id) => hashOf(id) % 128,
  isLazy: true,
};
