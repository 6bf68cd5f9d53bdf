// Each setting's schema and default, but for the options of a game, which ../stored-options.ts has.
import * as v from "valibot";
import { FOODS, SKINS } from "../../engine/catalogue.ts";
import * as choices from "./choices.ts";
import { type Bindings, DEFAULT_BINDINGS, DEFAULT_SEAT_KEYS } from "./keys.ts";
import { flag, listOf, names, oneOf, recordOf, textOf } from "./schema.ts";
import { LONGEST_NAME } from "./typed-text.ts";

const SCHEMAS = {
  theme: oneOf(choices.THEMES),
  /** Missing until the player chooses one. */
  lang: v.optional(oneOf(["en", "zh"])),
  look: oneOf(choices.LOOK_CHOICES),
  skin: oneOf(SKINS),
  food: oneOf(FOODS),
  /** Missing until the player chooses; then it depends on the device. */
  pad: v.optional(flag),
  /** The side that the pad is on. */
  hand: oneOf(["left", "right"]),
  /** A ready-made game that is played in place of the chosen one, and leaves that as it is. */
  preset: oneOf(["none", "kids", "arena"]),
  /** Duels have their own say on this twist, since it is on at first there. */
  duelTide: flag,
  muted: flag,
  effects: flag,
  music: flag,
  vibration: flag,
  turnByTurn: flag,
  seatKeys: v.custom<string[]>(
    (keys) => v.is(listOf(textOf(32)), keys) && keys.length === DEFAULT_SEAT_KEYS.length,
  ),
  /** What the player's keys were seen to type, where that is not as on a US keyboard. */
  keyLabels: recordOf(textOf(2)),
  /** The last that was given to a result. */
  name: v.optional(textOf(2 * LONGEST_NAME)),
  /** Those whose rule the player has been shown. */
  knownTwists: names,
};

/** Stored `keys` may lack actions, so the migrations judge them, and fill them in. */
export type Values = v.InferOutput<v.ObjectSchema<typeof SCHEMAS, undefined>> & { keys: Bindings };

export const DEFAULTS: Values = {
  theme: "auto",
  look: "auto",
  skin: "jade",
  food: "apple",
  hand: "right",
  duelTide: true,
  muted: false,
  effects: true,
  music: false,
  vibration: true,
  turnByTurn: false,
  keys: DEFAULT_BINDINGS,
  seatKeys: DEFAULT_SEAT_KEYS,
  keyLabels: {},
  preset: "none",
  knownTwists: [],
};

export const isSetting = (value: unknown, id: string) =>
  Object.hasOwn(SCHEMAS, id) && v.is(SCHEMAS[id as keyof typeof SCHEMAS], value);
