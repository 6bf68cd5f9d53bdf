// The names of the game's files in the folder of a release's parts.
import { PARTS } from "../../engine/needs.ts";

export const FIRST_SCRIPTS = ["game.js", "storage.js", "ui.js"];

/** Those of every game on the grid. */
export const GRID_SCRIPTS = ["en.js", "zh.js", "features.js", "rest.js"];

export const LATER_SCRIPTS = [...GRID_SCRIPTS, "puzzle.js", "endless.js", "room.js"];

export const WASM_FILES = PARTS.map((part) => `${part}.wasm`);
