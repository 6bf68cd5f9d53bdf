// Each setting's schema and default.
import * as v from "valibot";
import type { Mode } from "../../public/engine";
import * as choices from "./choices.ts";
import { type Bindings, DEFAULT_BINDINGS, DEFAULT_SEAT_KEYS, KEY_ACTIONS } from "./keys.ts";
import { countTo, name, names, recordOf, textOf } from "./schema.ts";
import { LONGEST_NAME } from "./typed-text.ts";

type ExtraSkin = keyof typeof choices.EXTRA_SKINS;

/** Those with a list of values. A mode's own is named as in `level:classic`. */
const LISTED = {
  theme: v.picklist(choices.THEMES),
  /** Missing until the player chooses one. */
  lang: v.optional(v.picklist(["en", "zh"])),
  look: v.picklist(choices.LOOK_CHOICES),
  skin: v.picklist([...choices.SKINS, ...(Object.keys(choices.EXTRA_SKINS) as ExtraSkin[])]),
  food: v.picklist(choices.FOODS),
  /** Missing until the player chooses; then it depends on the device. */
  pad: v.optional(v.boolean()),
  /** The side that the pad is on. */
  hand: v.picklist(["left", "right"]),
  /** A ready-made game that is played in place of the chosen one, and leaves that as it is. */
  preset: v.picklist(["none", "kids", "arena"]),
  board: v.picklist([...choices.BOARD_SIZES, ...choices.upTo(10).map(String)]),
  foods: v.picklist(choices.FOOD_COUNTS),
  level: v.picklist(choices.LEVELS),
  /** Each is 0 for none. */
  goal: v.picklist(choices.GOALS),
  seconds: v.picklist(choices.TIME_LIMITS),
};

export const keysFor = (actions: string[]) =>
  v.object(Object.fromEntries(actions.map((action) => [action, v.string()])));

const OTHERS = {
  muted: v.boolean(),
  effects: v.boolean(),
  music: v.boolean(),
  vibration: v.boolean(),
  turnByTurn: v.boolean(),
  keys: keysFor(KEY_ACTIONS) as v.GenericSchema as v.GenericSchema<Bindings>,
  seatKeys: v.custom<string[]>(
    (keys) => v.is(v.array(textOf(32)), keys) && keys.length === DEFAULT_SEAT_KEYS.length,
  ),
  /** What the player's keys were seen to type, where that is not as on a US keyboard. */
  keyLabels: recordOf(textOf(2)),
  /** The last that was given to a result. */
  name: v.optional(textOf(2 * LONGEST_NAME)),
  mode: v.string(),
  wrap: v.boolean(),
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
const seats = v.object({ players: few, rivals: few, skill: few, board: name, wrap: v.boolean() });

type Entries = Omit<typeof LISTED, "level"> & typeof OTHERS;
export type Values = v.InferOutput<v.ObjectSchema<Entries, undefined>> &
  Partial<Record<`level:${Mode}`, number> & Record<`company:${Mode}`, v.InferOutput<typeof seats>>>;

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
