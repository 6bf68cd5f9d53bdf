// The kinds of record that games leave behind. docs/formats.md describes them.
import { RecordStore, storedLength } from "./record-store.ts";

/** Under a megabyte at two bytes a character: the host page shares this storage. */
export const MOST_CHARACTERS = 480_000;
export const LONGEST_NAME = 40;

export interface Score {
  name: string;
  score: number;
  ms: number;
  /** When it was played, as `Date.now()`. */
  at: number;
  /** Missing once it has been given up to make room. */
  code?: string | undefined;
}

export interface Save {
  code: string;
  at: number;
  /** The code that the game is racing. */
  ghost?: string | undefined;
}

export interface Day {
  score: number;
  /** It was played on its own date, and so counts towards a streak. */
  onTime: boolean;
}

/** Up to the last moment that a `Date` can hold. */
const isCount = (value: unknown) =>
  Number.isInteger(value) && Number(value) >= 0 && Number(value) < 864e13;
const isText = (value: unknown) => typeof value === "string";

export const scores = new RecordStore<Score>("score", (value, id) => {
  const { name, score, ms, at, code = "" } = Object(value);
  return id.includes("|") && [name, code].every(isText) && [score, ms, at].every(isCount);
});

export const saves = new RecordStore<Save>("save", (value) => {
  const { code, at, ghost = "" } = Object(value);
  return [code, ghost].every(isText) && isCount(at);
});

export const days = new RecordStore<Day>("day", (value) => {
  const { score, onTime } = Object(value);
  return isCount(score) && typeof onTime === "boolean";
});

const oldestFirst = <Value extends { at: number }>(store: RecordStore<Value>) =>
  store.entries().sort(([, a], [, b]) => a.at - b.at);

/** Gives up the oldest replays, then the oldest saved games, and never a score. */
export function makeRoom(): void {
  let excess = storedLength() - MOST_CHARACTERS;
  if (excess <= 0) return;
  for (const [id, { code, ...rest }] of oldestFirst(scores)) {
    if (excess <= 0 || !code) continue;
    scores.set(id, rest);
    excess -= code.length;
  }
  for (const [id, { code, ghost = "" }] of oldestFirst(saves)) {
    if (excess <= 0) return;
    saves.delete(id);
    excess -= code.length + ghost.length;
  }
}
