// The player's records, and all that the rest of the code needs to read and write them.
// docs/formats.md describes how they are stored.
import { Collection } from "./database/collection.ts";
import { Store } from "./database/store.ts";
import { CARRIED, carriedCounts, carryLocalTallies } from "./migrations/tallies.ts";
import { localDate } from "./records/dates.ts";
import { DRAFT, LEVEL } from "./records/levels.ts";
import {
  ACHIEVEMENT,
  COUNTS,
  type Counts,
  DAY,
  GAME,
  MODE,
  PACK,
  PUZZLE,
  QUEST,
  STAGE,
} from "./records/progress.ts";
import { RUN } from "./records/runs.ts";
import { SAVE } from "./records/saves.ts";
import { SCORE } from "./records/scores.ts";
import { Saves } from "./saves.ts";
import { Scores } from "./scores.ts";
import { storedSettings } from "./stored-settings.ts";

export { fingerprint, newId } from "./records/ids.ts";
export type { Write } from "./records/kind.ts";
export type { Level } from "./records/levels.ts";
export type { Run } from "./records/runs.ts";
export type { Save } from "./records/saves.ts";
export { LAST_MOMENT } from "./records/schema.ts";
export { type Entry, meritOf, type Score } from "./records/scores.ts";
export { cleanLine, cleanName, LONGEST_LABEL, LONGEST_NAME } from "./records/typed-text.ts";
export { type SavedGame, slotOf } from "./saves.ts";
export type { PlayedTable } from "./scores.ts";
export { localDate };

/** The most precious first, in case the browser stops taking an import. */
const KINDS = [
  LEVEL,
  STAGE,
  QUEST,
  PUZZLE,
  PACK,
  ACHIEVEMENT,
  MODE,
  CARRIED,
  DAY,
  SAVE,
  SCORE,
  RUN,
  GAME,
  DRAFT,
];

let streak = { key: "", count: 0 };

export class Profile extends Store {
  readonly scores = new Scores(this, SCORE);
  readonly saves = new Saves(this, SAVE);
  readonly days = new Collection(this, DAY);
  readonly stages = new Collection(this, STAGE);
  readonly quests = new Collection(this, QUEST);
  readonly puzzles = new Collection(this, PUZZLE);
  readonly packs = new Collection(this, PACK);
  readonly achievements = new Collection(this, ACHIEVEMENT);
  readonly modes = new Collection(this, MODE);
  readonly games = new Collection(this, GAME);
  readonly runs = new Collection(this, RUN);
  readonly levels = new Collection(this, LEVEL);
  readonly drafts = new Collection(this, DRAFT);

  override clear(): Promise<boolean> {
    storedSettings.forgetRefused();
    return super.clear();
  }

  /** The records of a day's daily game, its quest and its puzzle. */
  get #dailies() {
    return [this.days, this.quests, this.puzzles];
  }

  /** Whether any of those was played on the day itself. */
  wasOnTime(date: string): boolean {
    return this.#dailies.some((records) => records.get(date)?.onTime);
  }

  /** Each day of which that is so, as the time of its midnight. Writing out dates would hold up the first frame. */
  daysOnTime(): Set<number> {
    const played = new Set<number>();
    for (const shelf of this.#dailies.flatMap((records) => [...records.shelves()])) {
      for (const [date, { onTime }] of shelf) if (onTime) played.add(Date.parse(date));
    }
    return played;
  }

  /** Days played in a row. A streak is not broken until today has gone by. */
  streak(): number {
    // Views ask as a game runs, and a streak can be thousands of days long.
    const key = [localDate(), ...this.#dailies.map(({ version }) => version)].join();
    if (streak.key === key) return streak.count;
    const played = this.daysOnTime();
    const today = Date.parse(localDate());
    const wasPlayed = (back: number) => played.has(today - back * 864e5);
    const first = wasPlayed(0) ? 0 : 1;
    let count = 0;
    while (wasPlayed(first + count)) count++;
    streak = { key, count };
    return count;
  }

  /** Of one mode, or of all. They are whole once `games.isRead`. */
  totals(only?: string): Counts & { longest: number } {
    const sums = { games: 0, wins: 0, foods: 0, ms: 0 };
    const add = (mode: string, counts: Counts) => {
      if (!only || mode === only) for (const name of COUNTS) sums[name] += counts[name];
    };
    for (const shelf of this.games.shelves()) {
      for (const { mode, isWon, foods, ms } of shelf.values())
        add(mode, { games: 1, wins: Number(isWon), foods, ms });
    }
    for (const tally of carriedCounts(new Collection(this, CARRIED).entries())) add(...tally);
    const longest = Math.max(0, ...this.modes.entries().map(([, mode]) => mode.longest));
    return { ...sums, longest };
  }
}

export const profile = new Profile(KINDS, carryLocalTallies);

type Collections = Exclude<keyof Profile, keyof Store | Queries>;
type Queries = "wasOnTime" | "daysOnTime" | "streak" | "totals";

/** What a view may ask. */
export type ReadonlyProfile = Pick<Profile, Queries> & {
  readonly [Name in Collections]: Omit<Profile[Name], "store" | "read" | "write" | "removal">;
};
