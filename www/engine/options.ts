// What the engine's table says of each option. None of it needs the engine to have loaded.
import type { Mode, Options } from "../public/engine";
import { factsOf } from "./catalogue.ts";
import {
  DESCRIPTORS,
  LEAST_MULTIPLAYER_SIDE,
  MOST_ENDLESS_RIVALS,
  MOST_ENDLESS_SKILL,
  OPTION_NAMES,
  PUZZLES,
  ROCK_LAYOUTS,
  RULE_OPTIONS,
} from "./constants.ts";

export type OptionName = keyof Options;

/** An ordinary option: a number or a flag that changes a rule, and is off when left out. */
export type RuleOption = (typeof RULE_OPTIONS)[number];

/** src/rules/setup/option_table.rs explains the fields. */
interface Descriptor {
  kind: "number" | "flag" | "mode" | "map" | "date" | "twists";
  range?: readonly [number, number];
  offered?: readonly number[];
  modes: readonly Mode[];
  remembered: "never" | "forAllModes" | "forEachMode";
}

// A stored board may be any of these, so none is ever removed.
export const BOARD_SIZES = ["8x8", "12x12", "16x16", "20x20", "30x30", "14x20", "28x16"];
export const MULTIPLAYER_SIZES = ["12x12", "16x16", "20x20", "28x28", "40x40"];

/** Those that an arena is fitted with. The first is for the least room. Their scores rank together. */
export const ARENA_SIZES = ["16x16", "20x20", "18x22", "24x18", "24x24", "22x28", "28x28", "32x24"];

/** Thumbs are slower than keys. */
const TOUCH_LEVEL = 4;

export const descriptorOf = (name: OptionName): Descriptor => DESCRIPTORS[name];

export const kindOf = (name: OptionName) => descriptorOf(name).kind;

export const isRule = (name: string): name is RuleOption =>
  RULE_OPTIONS.includes(name as RuleOption);

export const takes = (mode: Mode, name: OptionName) => descriptorOf(name).modes.includes(mode);

export const optionsOf = (mode: Mode) => OPTION_NAMES.filter((name) => takes(mode, name));

export const ruleOptionsOf = (mode: Mode) => RULE_OPTIONS.filter((name) => takes(mode, name));

/** The least and the most that a number may be beside these other options. */
export function rangeOf(options: Options, name: OptionName): [number, number] {
  const { mode = "classic", players = 1 } = options;
  const [least, most] = descriptorOf(name).range ?? [0, 0];
  const { family, seats } = factsOf(mode);
  if (name === "stage" && family === "puzzle") return [least, PUZZLES];
  if (name === "rivals" && family === "endless") return [least, MOST_ENDLESS_RIVALS];
  if (name === "skill" && family === "endless") return [least, MOST_ENDLESS_SKILL];
  if (family !== "multiplayer") return [least, most];
  if (name === "cols" || name === "rows") return [LEAST_MULTIPLAYER_SIDE, most];
  if (name !== "rivals") return [least, most];
  return [Math.max(least, seats[0] - players), Math.min(most, seats[1] - players)];
}

/** Whether a value is sure to be in order, which spares the engine the words for refusing it. */
export function isPlainlyValid(name: OptionName, value: unknown): boolean {
  const { kind, range: [least, most] = [0, 0] } = descriptorOf(name);
  if (kind === "number") return typeof value === "number" && value >= least && value <= most;
  return kind === "flag" ? typeof value === "boolean" : kind === "mode" || kind === "twists";
}

/** The numbers that a menu lists. A page may have given one that is not among the usual. */
export function offered(options: Options, name: OptionName): number[] {
  const [least, most] = rangeOf(options, name);
  const usual =
    descriptorOf(name).offered ?? Array.from({ length: most - least + 1 }, (_, at) => least + at);
  const chosen = options[name];
  const all = typeof chosen === "number" ? new Set([...usual, chosen]) : usual;
  return [...all].sort((a, b) => a - b);
}

export function nearestRivals(options: Options, wanted: number): number {
  const [fewest, most] = rangeOf(options, "rivals");
  return Math.min(Math.max(wanted, fewest), most);
}

/** A size such as `16x16`, the number of a rock layout, or else the mode's usual board. */
export function boardNamed(name: string): Options {
  const [cols, rows] = /^\d+x\d+$/.test(name) ? name.split("x").map(Number) : [];
  return { cols, rows, map: ROCK_LAYOUTS[Number(name) - 1] };
}

/** Empty for the usual board, and for one that has no name. */
export function nameOfBoard({ cols, rows, map }: Options): string {
  if (map) return `${ROCK_LAYOUTS.indexOf(map) + 1 || ""}`;
  return cols && rows ? `${cols}x${rows}` : "";
}

/** What suits a device where nobody has chosen. `arena` is the size that fits the element. */
export function deviceOptions(mode: Mode, isTouch: boolean, arena: string): Options {
  if (mode === "arena") return boardNamed(arena);
  return mode === "classic" && isTouch ? { level: TOUCH_LEVEL } : {};
}

/** The slowest, and nothing ends it but a full board. */
export const FOR_KIDS = { mode: "classic", level: 1, twists: ["gentle"] } satisfies Options;

export const isForKids = (options: Options) =>
  options.mode === FOR_KIDS.mode &&
  options.level === FOR_KIDS.level &&
  `${options.twists}` === `${FOR_KIDS.twists}` &&
  !RULE_OPTIONS.some((name) => options[name]);

/** These options alone, each there even if it is `undefined`. */
export const only = (options: Options, names: readonly OptionName[]): Options =>
  Object.fromEntries(names.map((name) => [name, options[name]]));
