import { RecordStore } from "./record-store.ts";

const MOST_SPLITS = 16;

export interface Score {
  name: string;
  score: number;
  ms: number;
  /** When it was played, as `Date.now()`. */
  at: number;
  /** Missing once it has been given up to make room. */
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

export interface Save {
  code: string;
  at: number;
  /** The code that the game is racing. */
  ghost?: string | undefined;
  /** The same in every tab that plays this game, so that it enters a table once. */
  game?: string;
  /** The player's date when it began. */
  begunOn?: string;
  /** The player has chosen another game since, so this one waits in the menu. */
  isAside?: boolean;
}

export interface Day {
  score: number;
  /** A game of it was begun on its own date, and so counts towards a streak. */
  onTime: boolean;
}

/** The last moment that a `Date` can hold. */
export const LAST_MOMENT = 864e13 - 1;

export const isCount = (value: unknown) =>
  Number.isInteger(value) && Number(value) >= 0 && Number(value) <= LAST_MOMENT;
const isText = (value: unknown) => typeof value === "string";

export const isName = (name: unknown) => typeof name === "string" && name.length <= 20;
export const isNames = (names: unknown) =>
  Array.isArray(names) && names.length <= 100 && names.every(isName);

function isRun(value: unknown): boolean {
  const { eaten, isWon, splits } = Object(value);
  const isSplit = (split: unknown) => isCount(Object(split).foods) && isCount(Object(split).ms);
  const hasSplits = Array.isArray(splits) && splits.length <= MOST_SPLITS && splits.every(isSplit);
  return isCount(eaten) && typeof isWon === "boolean" && hasSplits;
}

export const scores = new RecordStore<Score>("score", (value, id) => {
  const { name, score, ms, at, code = "", run } = Object(value);
  if (run !== undefined && !isRun(run)) return false;
  return id.includes("|") && [name, code].every(isText) && [score, ms, at].every(isCount);
});

export const saves = new RecordStore<Save>("save", (value) => {
  const { code, at, ghost = "", game = "", begunOn = "" } = Object(value);
  return [code, ghost, game, begunOn].every(isText) && isCount(at);
});

export const days = new RecordStore<Day>("day", (value) => {
  const { score, onTime } = Object(value);
  return isCount(score) && typeof onTime === "boolean";
});
