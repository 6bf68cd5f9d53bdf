// What the engine knows of modes and twists. None of it needs the engine to have loaded.
import type { Mode, Options, Twist } from "../public/engine";
import {
  CONFLICTS,
  LOOKS,
  MIXES,
  MODE_FACTS,
  MODES,
  SOLO_TWISTS,
  TWISTS,
  UNLOCKS,
} from "./constants.ts";
import type { Achievement, Clash, LookName, SkinName } from "./data";

export * from "./constants.ts";

export interface ModeFacts {
  /** `daily` is also the quest's. */
  family: "solo" | "multiplayer" | "journey" | "daily" | "puzzle" | "endless";
  look: LookName;
  /** Nothing less than a full board wins it. */
  fillsBoard: boolean;
  /** The fewest and the most. */
  seats: readonly [number, number];
  /** What its options are if left out. */
  usual: Options;
}

/** The looks that are the garden in one of the journey's places, in the order of its chapters. */
export const SCENERIES: readonly LookName[] = LOOKS.slice(LOOKS.indexOf("orchard"));

export const isGarden = (look: LookName) => look === "garden" || SCENERIES.includes(look);

export const isMode = (name: unknown): name is Mode => MODES.includes(name as Mode);

export const factsOf = (mode: Mode): ModeFacts => MODE_FACTS[mode];

/** What a skin takes: at most one of these. Most take nothing. */
export interface Unlock {
  achievement?: Achievement;
  stars?: number;
  streak?: number;
}

export const unlockOf = (skin: SkinName): Unlock =>
  (UNLOCKS as Partial<Record<SkinName, Unlock>>)[skin] ?? {};

/** Why two twists cannot go together, if they cannot. */
export const clashOf = (one: string, other: string): Clash | undefined =>
  CONFLICTS.find(([a, b]) => (a === one && b === other) || (b === one && a === other))?.[2];

/** Those of the names that are twists, in their usual order. */
export const twistsAmong = (names: readonly string[]): Twist[] =>
  TWISTS.filter((twist) => names.includes(twist));

/** The named mix that has just these twists, which are in their usual order. */
export const mixOf = (twists: readonly string[]) =>
  MIXES.find((mix) => `${mix.twists}` === `${twists}`)?.name;

export const unsuitedTwists = (mode: Mode): readonly Twist[] =>
  factsOf(mode).family === "multiplayer" ? SOLO_TWISTS : [];
