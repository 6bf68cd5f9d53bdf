import { PROPORTIONS } from "../../engine/constants.ts";
import { clamp } from "../../lib/clamp.ts";
import { readWord, type Tagged } from "./read-word.ts";

/** These draw a board, which the element's height then follows. */
export const BOARD_ATTRIBUTES = ["cols", "rows", "map", "challenge", "pack"];

/** The rows over the columns of a board that the attributes spell out. It needs no engine. */
export function readProportion(host: Tagged): number {
  const rows = readWord(host, "map")
    ?.replace(/[^\S\n]/g, "")
    .match(/[^/\n]+/g);
  const side = (name: string) => Number(readWord(host, name)) || 16;
  const ofMode = Number(PROPORTIONS[readWord(host, "mode") ?? ""]);
  return ofMode || (rows ? rows.length / rows[0].length : side("rows") / side("cols"));
}

/** A very long or flat board would leave its menus no room, or the screen none. */
export function setProportion(shell: HTMLElement, rowsOverCols: number): void {
  shell.style.setProperty("--proportion", `${clamp(0.4, rowsOverCols, 2)}`);
}
