// The settings that choose a game, as a layer of options. Stored data has these keys and values,
// so they never change.
import * as v from "valibot";
import { factsOf, OPTION_NAMES, ROCK_LAYOUTS } from "../engine/catalogue.ts";
import {
  BOARD_SIZES,
  boardNamed,
  descriptorOf,
  isRule,
  kindOf,
  nameOfBoard,
  type OptionName,
  offered,
  optionsOf,
  rangeOf,
} from "../engine/options.ts";
import type { Mode, Options } from "../public/engine";
import * as schema from "./records/schema.ts";

export type OptionKey = OptionName | "board" | `${OptionName | "company"}:${Mode}`;

export const BOARD: OptionName[] = ["cols", "rows", "map"];

/** What a duel or an arena stores in one record. */
const COMPANY: OptionName[] = ["players", "rivals", "skill", "cols", "rows", "wrap"];

/** The setting that remembers an option in a mode, if any does. */
export function keyOf(name: OptionName, mode: Mode): OptionKey | undefined {
  const { remembered } = descriptorOf(name);
  // A puzzle's map is not the player's board, and the journey had its key before any other mode had stages.
  if (mode === "puzzle") return name === "stage" ? "stage:puzzle" : undefined;
  if (name === "stage") return name;
  // The field's time limit is another game, with comebacks, so it is not shared with the grid.
  if (mode === "endless" && name !== "seed") return `${name}:endless`;
  if (remembered !== "forEachMode") return remembered === "never" ? undefined : name;
  if (factsOf(mode).family === "multiplayer") {
    if (COMPANY.includes(name)) return `company:${mode}`;
    if (name === "foods") return undefined;
  }
  // Of the solo modes only classic takes these, so their keys do not name it.
  if (BOARD.includes(name)) return "board";
  return name === "wrap" || name === "foods" ? name : `${name}:${mode}`;
}

const withoutMode = (key: string) => key.replace(/:.*/s, "");

const few = schema.countTo(99);

/** These are lenient where a later release may have more, such as modes, twists or stages. */
const SCHEMAS = new Map<string, v.GenericSchema>([
  ["mode", schema.text],
  ["twists", schema.names],
  ["stage", schema.countTo(999)],
  ["rivals", few],
  ["skill", schema.oneOf(offered({ mode: "endless" }, "skill"))],
  ["board", schema.oneOf([...BOARD_SIZES, ...ROCK_LAYOUTS.map((_, at) => `${at + 1}`)])],
  [
    "company",
    v.object({ players: few, rivals: few, skill: few, board: schema.name, wrap: schema.flag }),
  ],
]);

// Any other is a flag, a number that menus offer, or 0 for an ordinary option that is off.
for (const name of OPTION_NAMES) {
  const key = withoutMode(keyOf(name, descriptorOf(name).modes[0] ?? "classic") ?? "");
  if (!key || SCHEMAS.has(key)) continue;
  const numbers = [...offered({}, name), ...(isRule(name) ? [0] : [])];
  SCHEMAS.set(key, kindOf(name) === "flag" ? schema.flag : schema.oneOf(numbers));
}

/** These are each element's own business. Other settings hold for all. */
export const choosesGame = (key: string) => key === "preset" || SCHEMAS.has(withoutMode(key));

export function isStoredOption(value: unknown, key: string): boolean {
  const allowed = SCHEMAS.get(withoutMode(key));
  return !!allowed && v.is(allowed, value);
}

/** Seats or a board that no game can have, as from an edited file, count as no choice. */
function companyOptions(mode: Mode, record: unknown): Options {
  const { players, rivals, skill, board, wrap } = Object(record);
  const options = { players, rivals, skill, wrap, ...boardNamed(board) };
  const isAllowed = (name: OptionName) => {
    const [value, [least, most]] = [options[name], rangeOf({ mode, players }, name)];
    return typeof value !== "number" || (value >= least && value <= most);
  };
  return COMPANY.every(isAllowed) ? options : {};
}

/** What the settings say of a mode's options. */
export function storedOptions(mode: Mode, get: (key: OptionKey) => unknown): Options {
  const read = (name: OptionName): Options => {
    const key = keyOf(name, mode);
    const value = key && get(key);
    if (value === undefined || (value === 0 && isRule(name))) return {};
    if (key === "board") return boardNamed(`${value}`);
    if (key === `company:${mode}`) return companyOptions(mode, value);
    const isCount = name === "stage" || name === "rivals";
    return { [name]: isCount ? Math.min(Number(value), rangeOf({ mode }, name)[1]) : value };
  };
  return Object.assign({}, ...optionsOf(mode).map(read));
}

/** The value of the setting that remembers one of these options. */
export function settingOf(name: OptionName, options: Options & { mode: Mode }): unknown {
  const key = keyOf(name, options.mode);
  const { players, rivals, skill, wrap = false, twists = [] } = options;
  const board = nameOfBoard(options);
  if (key === "board") return board;
  if (key === `company:${options.mode}`) return { players, rivals, skill, board, wrap };
  return key === "twists" ? twists : (options[name] ?? (kindOf(name) === "flag" ? false : 0));
}
