// What a game's speed, twists and limits are called, and so its table of scores.
import { catalogue, isMode, mixOf } from "../engine/index.ts";
import type { Twist } from "../public/engine";
import { fingerprint } from "../storage/ids.ts";
import { factsOfTable } from "../storage/tables.ts";
import type { Texts } from "../text/index.ts";

/** More would not fit in a line, and are counted. */
const MOST_NAMED = 3;

interface Rules {
  twists: readonly string[];
  goal: number | null;
  seconds: number | null;
}

export const speedName = (texts: Texts, level: number) =>
  texts.speedOf(level, texts.speeds[level - 1] ?? "");

/** A twist of a later release, in a stored table, goes by its own name. */
export const twistNames = (texts: Texts, twists: readonly string[]) =>
  twists.map((twist) => texts.twists[twist as Twist]?.[0] ?? twist).join(" + ");

/** Empty if there are none. */
export function nameOfSet(texts: Texts, twists: readonly string[], most = MOST_NAMED): string {
  const mix = mixOf(twists);
  if (mix) return texts.mixes[mix][0];
  return twists.length > most ? texts.manyTwists(twists.length) : twistNames(texts, twists);
}

/** Nothing, for a plain game. */
export function ruleNames(texts: Texts, { twists, goal, seconds }: Rules, most = MOST_NAMED) {
  const all = [
    nameOfSet(texts, twists, most),
    goal && texts.goalOf(goal),
    seconds && texts.duration(seconds),
  ];
  return all.filter((name): name is string => !!name);
}

function boardName(texts: Texts, { cols, rows, map }: ReturnType<typeof factsOfTable>) {
  if (!map) return cols && `${cols} × ${rows}`;
  const layout = catalogue().rockLayouts.findIndex((text) => fingerprint(text) === map);
  return texts.layouts[layout] ?? texts.aMap(map.slice(0, 4).toUpperCase());
}

/** The mode, and then all that sets this table apart from the mode's others. */
export function describeTable(texts: Texts, table: string): string[] {
  const facts = factsOfTable(table);
  const { mode, level, wrap, foods, rivals, skill, stage, isTurnByTurn } = facts;
  const all = [
    isMode(mode) ? texts.modes[mode][0] : mode,
    stage && texts.journey.stage(stage),
    ...ruleNames(texts, facts, Number.POSITIVE_INFINITY),
    rivals && texts.multiplayer.rivalsOf(rivals, texts.multiplayer.skills[skill - 1] ?? ""),
    level && speedName(texts, level),
    boardName(texts, facts),
    wrap && texts.wrap,
    foods > 1 && texts.foodCount(foods),
    isTurnByTurn && texts.switches.turnByTurn,
  ];
  return all.filter((name): name is string => !!name);
}
