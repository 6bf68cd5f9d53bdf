// Each setting's type and default, and which stored values count.

import type { Mode } from "../public/engine";
import { type Bindings, DEFAULT_BINDINGS, isStoredBindings } from "./bindings.ts";
import {
  BOARD_SIZES,
  EXTRA_SKINS,
  FOOD_COUNTS,
  FOODS,
  GOALS,
  LEVELS,
  LOOK_CHOICES,
  SKIN_OF_COLOR,
  SKINS,
  THEMES,
  TIME_LIMITS,
  upTo,
} from "./choices.ts";
import { isCount, isName, isNames, type Kind } from "./kind.ts";
import { findLocal, localRecords, recordText, writeText } from "./local.ts";
import { DEFAULT_SEAT_KEYS, isStoredSeatKeys } from "./seat-keys.ts";
import { LONGEST_NAME } from "./typed-text.ts";

/** Who plays a duel or an arena. `board` is a size, or else empty for the mode's usual one. */
interface StoredMultiplayer {
  players: number;
  rivals: number;
  skill: number;
  board: string;
  wrap: boolean;
}

export type Values = {
  theme: (typeof THEMES)[number];
  /** Missing until the player chooses one. */
  lang?: "en" | "zh";
  look: (typeof LOOK_CHOICES)[number];
  color: keyof typeof SKIN_OF_COLOR;
  skin?: (typeof SKINS)[number] | keyof typeof EXTRA_SKINS;
  food: (typeof FOODS)[number];
  muted: boolean;
  effects: boolean;
  music: boolean;
  /** Missing until the player chooses; then it depends on the device. */
  pad?: boolean;
  /** The side that the pad is on. */
  hand: "left" | "right";
  vibration: boolean;
  turnByTurn: boolean;
  keys: Bindings;
  seatKeys: string[];
  /** What the player's keys were seen to type, where that is not as on a US keyboard. */
  keyLabels: Record<string, string>;
  /** The last that was given to a result. */
  name?: string;
  mode: string;
  board: string;
  wrap: boolean;
  foods: number;
  /** By name. Those of a later release are kept, and have no effect. */
  twists: string[];
  /** Each is 0 for none. */
  goal: number;
  seconds: number;
  /** Of the journey. Missing until the player has chosen or cleared one. */
  stage?: number;
  /** A ready-made game that is played in place of the chosen one, and leaves that as it is. */
  preset: "none" | "kids" | "arena";
  /** Those whose rule the player has been shown. */
  knownTwists: string[];
} & Partial<Record<`level:${Mode}`, number> & Record<`company:${Mode}`, StoredMultiplayer>>;

export const DEFAULTS: Values = {
  theme: "auto",
  look: "auto",
  color: "green",
  food: "apple",
  hand: "right",
  muted: false,
  effects: true,
  music: false,
  vibration: true,
  turnByTurn: false,
  keys: DEFAULT_BINDINGS,
  seatKeys: DEFAULT_SEAT_KEYS,
  keyLabels: {},
  mode: "classic",
  board: "16x16",
  wrap: false,
  foods: 1,
  twists: [],
  goal: 0,
  seconds: 0,
  preset: "none",
  knownTwists: [],
};

const ALLOWED: Record<string, readonly unknown[]> = {
  theme: THEMES,
  lang: ["en", "zh"],
  look: LOOK_CHOICES,
  color: Object.keys(SKIN_OF_COLOR),
  skin: [...SKINS, ...Object.keys(EXTRA_SKINS)],
  food: FOODS,
  preset: ["none", "kids", "arena"],
  hand: ["left", "right"],
  pad: [true, false],
  board: [...BOARD_SIZES, ...upTo(10).map(String)],
  foods: FOOD_COUNTS,
  level: LEVELS,
  goal: GOALS,
  seconds: TIME_LIMITS,
};

const isKeyLabel = (label: unknown) => typeof label === "string" && label.length <= 2;

/** The engine judges the numbers, and takes a multiplayer that no game can have for none. */
function isMultiplayer(value: unknown): boolean {
  const { players, rivals, skill, board, wrap } = Object(value);
  const isSmall = (count: number) => Number.isInteger(count) && count >= 0 && count < 100;
  return [players, rivals, skill].every(isSmall) && isName(board) && typeof wrap === "boolean";
}

function isSetting(value: unknown, name: string): boolean {
  const allowed = ALLOWED[name.replace(/:.*/, "")];
  if (Array.isArray(allowed)) return allowed.includes(value);
  if (name === "name") return typeof value === "string" && value.length <= 2 * LONGEST_NAME;
  if (name === "keyLabels") return !!value && Object.values(value).every(isKeyLabel);
  if (name === "stage") return isCount(value) && Number(value) < 1000;
  if (name === "keys") return isStoredBindings(value);
  if (name === "seatKeys") return isStoredSeatKeys(value);
  if (name.startsWith("company:")) return isMultiplayer(value);
  if (name === "twists" || name === "knownTwists") return isNames(value);
  return Object.hasOwn(DEFAULTS, name) && typeof value === typeof DEFAULTS[name as keyof Values];
}

export const SETTING: Kind = { name: "setting", accepts: isSetting };

/** What the browser would not store, which lasts for this visit. */
const refused = new Map<string, unknown>();

/** They are few, and the first paint needs them, so they stay in `localStorage`. */
export const storedSettings = {
  all: () => new Map([...localRecords(SETTING), ...refused]),

  /** Returns whether it will outlast the visit. */
  set(name: string, value: unknown): boolean {
    const isStored = writeText(findLocal(SETTING, name)[0], recordText(value));
    if (isStored) refused.delete(name);
    else refused.set(name, value);
    return isStored;
  },

  forgetRefused: () => refused.clear(),
};
