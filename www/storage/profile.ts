// The one profile that the rest of the code reads. docs/formats.md describes its records.
import { CARRIED, carryOver } from "./carried.ts";
import { Collection } from "./collection.ts";
import type { Kind } from "./kind.ts";
import { DRAFT, LEVEL } from "./levels.ts";
import { ACHIEVEMENT, DAY, GAME, MODE, QUEST, STAGE } from "./progress.ts";
import { SAVE } from "./saves.ts";
import { SCORE } from "./scores.ts";
import { Store } from "./store.ts";

/** The most precious first, in case the browser stops taking an import. */
export const KINDS: Kind[] = [
  LEVEL,
  STAGE,
  QUEST,
  ACHIEVEMENT,
  MODE,
  CARRIED,
  DAY,
  SAVE,
  SCORE,
  GAME,
  DRAFT,
];

export const profile = new Store(KINDS, carryOver);

export const levels = new Collection(profile, LEVEL);
export const drafts = new Collection(profile, DRAFT);
export const stages = new Collection(profile, STAGE);
export const quests = new Collection(profile, QUEST);
export const achievements = new Collection(profile, ACHIEVEMENT);
export const playedModes = new Collection(profile, MODE);
export const games = new Collection(profile, GAME);
export const carried = new Collection(profile, CARRIED);
export const days = new Collection(profile, DAY);
export const saves = new Collection(profile, SAVE);
export const scores = new Collection(profile, SCORE);
