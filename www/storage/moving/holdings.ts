// What a moving code holds: records as an export has them, by kind.
import type { Entry } from "../records/scores.ts";

type Records<Value> = [id: string, value: Value][];

export interface Holdings {
  stage: Records<{ stars: number }>;
  quest: Records<{ medal: number; onTime: boolean }>;
  day: Records<{ score: number; onTime: boolean }>;
  feat: Records<{ at: number }>;
  mode: Records<{ longest: number; twists: string[] }>;
  score: Entry[];
  setting: Records<unknown>;
  /** By stage, or by date. */
  puzzle: Records<{ stars: number; onTime: boolean }>;
  pack: Records<{ done: number; place: number; at: number }>;
}

const DAY_MS = 864e5;
const FIRST_DAY_MS = Date.parse("0000-01-01");

export const numberOfDay = (date: string) => (Date.parse(date) - FIRST_DAY_MS) / DAY_MS;

/** Empty for a number that is no day of the years 0 to 9999. */
export const dayNumbered = (day: number) =>
  /^\d{4}-\d\d-\d\d/.exec(new Date(FIRST_DAY_MS + day * DAY_MS).toJSON())?.[0] ?? "";

export const isOfADay = ([id]: [string, unknown]) => id.includes("-");

/** The records that belong to a date. */
export const daysIn = ({ quest, day, puzzle }: Holdings) => [
  ...quest,
  ...day,
  ...puzzle.filter(isOfADay),
];

/** The dates of the longest streak, in order. */
export function longestStreak(held: Holdings): string[] {
  const played = new Set(daysIn(held).flatMap(([date, { onTime }]) => (onTime ? date : [])));
  let [longest, streak]: [string[], string[]] = [[], []];
  for (const date of [...played].sort()) {
    if (numberOfDay(date) - 1 !== numberOfDay(streak.at(-1) ?? "")) streak = [];
    if (streak.push(date) > longest.length) longest = streak;
  }
  return longest;
}

export const summaryOf = (held: Holdings) => ({
  stars: held.stage.reduce((sum, [, { stars }]) => sum + stars, held.puzzle.length),
  medals: held.quest.filter(([, { medal }]) => medal).length,
  streak: longestStreak(held).length,
  achievements: held.feat.length,
  bests: held.score.length,
  settings: held.setting.length,
});
