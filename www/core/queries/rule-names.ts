// What a game's speed, twists and other options are called, and so its table of scores.

import {
  isMode,
  type OptionName,
  type Options,
  type Recorded,
  ROCK_LAYOUTS,
  RULE_OPTIONS,
} from "../../engine/index.ts";
import { fingerprint } from "../../storage/profile.ts";
import { REDRAWN } from "../../storage/records/scores.ts";
import { readTable } from "../../storage/tables.ts";
import { ask, familyOf } from "../model/index.ts";
import { type Line, said, type Texts } from "../text/index.ts";
import type { OptionWords } from "../text/option-words.ts";

/** More would not fit in a line, and are counted. */
const MOST_TWISTS_NAMED = 3;

export const speedName = (texts: Texts, level: number) => `${texts.speed} ${level}`;

export const twistNames = (texts: Texts, twists: readonly string[]) =>
  ask("nameTwists", texts, twists)[0];

/** A mix goes by its own name. */
export const nameOfTwists = (texts: Texts, twists: readonly string[], most = MOST_TWISTS_NAMED) =>
  ask("nameTwists", texts, twists, most)[0];

function boardName(texts: Texts, { cols, rows, map }: Options): Line {
  if (!map) return cols && `${cols}\xa0×\xa0${rows}`;
  const layout = ROCK_LAYOUTS.findIndex((text) => fingerprint(text) === map);
  return texts.layouts[layout] ?? texts.aMap(map.slice(0, 4).toUpperCase());
}

/** Such as "Goal 25". An option that is left out or off has none. */
function phraseOf(texts: Texts, options: Options, name: OptionName, mostTwists?: number): Line {
  if (name === "twists") return nameOfTwists(texts, options.twists ?? [], mostTwists);
  const { label, phrase } = texts.options[name as keyof Texts["options"]] as OptionWords;
  return options[name] ? (phrase?.(Number(options[name]), options) ?? label) : undefined;
}

/** What sets a game apart from others of its mode. */
export function gameRules(texts: Texts, { game, options }: Pick<Recorded, "game" | "options">) {
  // A quest has twists and a goal that nobody chose.
  const inForce = { ...options, twists: game.twists, goal: game.goal ?? undefined };
  return said(familyOf(game.mode).rules.map((name) => phraseOf(texts, inForce, name)));
}

/** The mode, and then all that sets this table apart from the mode's others. */
export function describeTable(texts: Texts, table: string): string[] {
  const { options, turnByTurn } = readTable(table);
  const { mode, level, wrap, foods = 1 } = options;
  const rules = ["stage", "twists", ...RULE_OPTIONS, "rivals"] as const;
  return said([
    isMode(mode) ? texts.modes[mode] : mode,
    ...rules.map((name) => phraseOf(texts, options, name, Number.POSITIVE_INFINITY)),
    mode === "journey" && !table.endsWith(REDRAWN) && texts.oldStage,
    level && speedName(texts, level),
    boardName(texts, options),
    wrap && texts.options.wrap.label,
    foods > 1 && texts.foodCount(foods),
    turnByTurn && texts.turnByTurn,
  ]);
}
