import { quests } from "./progress.ts";
import type { Write } from "./record-store.ts";
import { type Day, days } from "./records.ts";

/** The player's own date, `back` days before `now`, as `YYYY-MM-DD`. */
export function localDate(back = 0, now = new Date()): string {
  const day = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate() - back);
  return new Date(day).toISOString().slice(0, 10);
}

export function mergeDay(date: string, { score, onTime }: Day): Write {
  const old = days.get(date);
  return days.write(date, {
    score: Math.max(score, old?.score ?? 0),
    onTime: onTime || !!old?.onTime,
  });
}

/** Whether its daily game or its quest was played on the day itself. */
export const wasOnTime = (date: string) => !!(days.get(date)?.onTime || quests.get(date)?.onTime);

/** Days played in a row. A streak is not broken until today has gone by. */
export function streak(): number {
  const wasPlayed = (back: number) => wasOnTime(localDate(back));
  const first = wasPlayed(0) ? 0 : 1;
  let count = 0;
  while (wasPlayed(first + count)) count++;
  return count;
}
