// The names of the tables that scores are filed under.
import type { Options } from "../public/engine";
import { ARENA_SIZES } from "./choices.ts";
import { fingerprint } from "./ids.ts";

/**
 * The name of the table for a game's options. Stored scores are filed under it, so a new option
 * may add to it only in games that use that option.
 */
export function tableOf(options: Options, turnByTurn: boolean): string {
  const { mode, level, cols, rows, map, wrap, foods, date, twists, goal, seconds } = options;
  const name = [mode, level, cols, rows, map && fingerprint(map), wrap, foods, turnByTurn].join();
  const { players, rivals, skill, stage } = options;
  const seats = skill && `${players}+${rivals}`;
  const later = Object.entries({ twists: twists?.join("+"), goal, seconds, seats, skill, stage });
  const extras = later.map(([option, value]) => value && `${option}=${value}`);
  return [name, date, ...extras].filter(Boolean).join();
}

/** What a table's name says of its games. A number that it does not give is 0. */
export function factsOfTable(table: string) {
  const [mode = "", level, cols, rows, map = "", wrap, foods, turnByTurn, ...rest] =
    table.split(",");
  const extras = new Map(rest.map((extra) => extra.split("=") as [string, string]));
  const count = (text: string | undefined) => Number(text) || 0;
  return {
    mode,
    level: count(level),
    cols: count(cols),
    rows: count(rows),
    /** The fingerprint of its map, if it has one. */
    map,
    wrap: wrap === "true",
    foods: count(foods),
    isTurnByTurn: turnByTurn === "true",
    twists: extras.get("twists")?.split("+") ?? [],
    goal: count(extras.get("goal")),
    seconds: count(extras.get("seconds")),
    rivals: count(extras.get("seats")?.split("+")[1]),
    skill: count(extras.get("skill")),
    stage: count(extras.get("stage")),
  };
}

/** All days of the daily game, or of the quest, count as one table. */
export const withoutDate = (table: string) => table.replace(/,\d{4}-\d\d-\d\d$/, "");

/** An arena takes whichever of the usual sizes suits the screen, so those all rank as one table. */
export const rankedAs = (table: string) =>
  table.replace(/^(arena,\d+),(\d+),(\d+),/, (whole, start, cols, rows) =>
    ARENA_SIZES.includes(`${cols}x${rows}`) ? `${start},,,` : whole,
  );

export const tableOfId = (id: string) => id.slice(0, id.indexOf("|"));

/** The day of a daily table. The first release kept all days in one, without their dates. */
export const dateOfTable = (table: string) => /,(\d{4}-\d\d-\d\d)$/.exec(table)?.[1];
