// Each setting's schema and default.
import * as v from "valibot";
import type { Mode } from "../../public/engine";
import * as choices from "./choices.ts";
import { type Bindings, DEFAULT_BINDINGS, DEFAULT_SEAT_KEYS } from "./keys.ts";
import { countTo, flag, listOf, name, names, oneOf, recordOf, text, textOf } from "./schema.ts";
import { LONGEST_NAME } from "./typed-text.ts";

type ExtraSkin = keyof typeof choices.EXTRA_SKINS;

/** Those with a list of values. A mode's own is named as in `level:classic`. */
const LISTED = {
  theme: oneOf(choices.THEMES),
  /** Missing until the player chooses one. */
  lang: v.optional(oneOf(["en", "zh"])),
  look: oneOf(choices.LOOK_CHOICES),
  skin: oneOf([...choices.SKINS, ...(Object.keys(choices.EXTRA_SKINS) as ExtraSkin[])]),
  food: oneOf(choices.FOODS),
  /** Missing until the player chooses; then it depends on the device. */
  pad: v.optional(flag),
  /** The side that the pad is on. */
  hand: oneOf(["left", "right"]),
  /** A ready-made game that is played in place of the chosen one, and leaves that as it is. */
  preset: oneOf(["none", "kids", "arena"]),
  board: oneOf([...choices.BOARD_SIZES, ...choices.upTo(10).map(String)]),
  foods: oneOf(choices.FOOD_COUNTS),
  level: oneOf(choices.LEVELS),
  /** Each is 0 for none. */
  goal: oneOf(choices.GOALS),
  seconds: oneOf(choices.TIME_LIMITS),
};

const OTHERS = {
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
  mode: text,
  wrap: flag,
  /** By name. Those of a later release are kept, and have no effect. */
  twists: names,
  /** Those whose rule the player has been shown. */
  knownTwists: names,
  /** Of the journey. Missing until the player has chosen or cleared one. */
  stage: v.optional(countTo(999)),
};

/**
 * Who plays a duel or an arena. `board` is a size, or else empty for the mode's usual one. The engine
 * judges the numbers, and ignores any that no game can have.
 */
const few = countTo(99);
const seats = v.object({ players: few, rivals: few, skill: few, board: name, wrap: flag });

type Entries = Omit<typeof LISTED, "level"> & typeof OTHERS;
/** Stored `keys` may lack actions, so the migrations judge them, and fill them in. */
export type Values = v.InferOutput<v.ObjectSchema<Entries, undefined>> & {
  keys: Bindings;
} & Partial<
    Record<`level:${Mode}`, number> & Record<`company:${Mode}`, v.InferOutput<typeof seats>>
  >;

export const DEFAULTS: Values = {
  theme: "auto",
  look: "auto",
  skin: "jade",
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

const among = (schemas: v.ObjectEntries, id: string) => Object.hasOwn(schemas, id) && schemas[id];

export function isSetting(value: unknown, id: string): boolean {
  const listed = among(LISTED, id.replace(/:.*/, ""));
  const schema = listed || among(OTHERS, id) || (id.startsWith("company:") && seats);
  return !!schema && v.is(schema, value);
}
