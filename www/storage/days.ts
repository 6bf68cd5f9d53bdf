import { days, quests } from "./profile.ts";

/** The player's own date, `back` days before `now`, as `YYYY-MM-DD`. */
export function localDate(back = 0, now = new Date()): string {
  const day = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate() - back);
  return new Date(day).toISOString().slice(0, 10);
}

/** Whether its daily game or its quest was played on the day itself. */
export const wasOnTime = (date: string) => !!(days.get(date)?.onTime || quests.get(date)?.onTime);

let known = { key: "", count: 0 };

/** Days played in a row. A streak is not broken until today has gone by. */
export function streak(): number {
  // Views ask as a game runs, and a streak can be thousands of days long.
  const key = [localDate(), days.version, quests.version].join();
  if (known.key === key) return known.count;
  // As numbers, since writing out the date of each day would hold up the first frame.
  const played = new Set<number>();
  for (const shelf of [...days.shelves(), ...quests.shelves()]) {
    for (const [date, { onTime }] of shelf) if (onTime) played.add(Date.parse(date));
  }
  const today = Date.parse(localDate());
  const wasPlayed = (back: number) => played.has(today - back * 864e5);
  const first = wasPlayed(0) ? 0 : 1;
  let count = 0;
  while (wasPlayed(first + count)) count++;
  known = { key, count };
  return count;
}
