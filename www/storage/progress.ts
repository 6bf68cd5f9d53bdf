// What the player has achieved. Each record is only ever merged with a better one, whether that
// comes from a game or from a file. docs/formats.md describes them.
import { RecordStore, type Write } from "./record-store.ts";
import { isCount, isNames } from "./records.ts";

/** With no stars, the stage was skipped. */
export interface Stage {
  stars: number;
}

export interface Quest {
  /** From 1 for bronze to 3 for gold, or 0. */
  medal: number;
  /** As a day's. */
  onTime: boolean;
}

/** Of one mode's finished games. */
export interface Tally {
  games: number;
  wins: number;
  foods: number;
  ms: number;
  longest: number;
  /** Those under which something was eaten. */
  twists: string[];
}

export const NO_GAMES: Tally = { games: 0, wins: 0, foods: 0, ms: 0, longest: 0, twists: [] };

class ProgressStore<Value extends object> extends RecordStore<Value> {
  constructor(
    kind: string,
    ids: RegExp,
    isValue: (value: Record<string, unknown>) => boolean,
    readonly better: (old: Value, arrival: Value) => Value,
  ) {
    super(kind, (value, id) => ids.test(id) && isValue(Object(value)));
  }

  /** Nothing, if what is here is as good. Fields from a later release stay as they are. */
  merge(id: string, arrival: Value): Write[] {
    const old = this.get(id);
    const merged = { ...old, ...this.better(old ?? arrival, arrival) };
    return JSON.stringify(merged) === JSON.stringify(old) ? [] : [this.write(id, merged)];
  }
}

const isRating = (value: unknown) => [0, 1, 2, 3].includes(value as number);
const NAME = /^[a-z]{1,40}$/;

export const stages = new ProgressStore<Stage>(
  "stage",
  /^[1-9]\d{0,2}$/,
  ({ stars }) => isRating(stars),
  (old, arrival) => ({ stars: Math.max(old.stars, arrival.stars) }),
);

export const quests = new ProgressStore<Quest>(
  "quest",
  /^\d{4}-\d\d-\d\d$/,
  ({ medal, onTime }) => isRating(medal) && typeof onTime === "boolean",
  (old, arrival) => ({
    medal: Math.max(old.medal, arrival.medal),
    onTime: old.onTime || arrival.onTime,
  }),
);

/** A file may hold the very games that are counted here, so adding the two would count them twice. */
export const tallies = new ProgressStore<Tally>(
  "tally",
  NAME,
  ({ games, wins, foods, ms, longest, twists }) =>
    [games, wins, foods, ms, longest].every(isCount) && isNames(twists),
  (old, arrival) => ({
    games: Math.max(old.games, arrival.games),
    wins: Math.max(old.wins, arrival.wins),
    foods: Math.max(old.foods, arrival.foods),
    ms: Math.max(old.ms, arrival.ms),
    longest: Math.max(old.longest, arrival.longest),
    twists: [...new Set([...old.twists, ...arrival.twists])].slice(0, 100),
  }),
);

export const feats = new ProgressStore<{ at: number }>(
  "feat",
  NAME,
  ({ at }) => isCount(at),
  (old, arrival) => ({ at: Math.min(old.at, arrival.at) }),
);
