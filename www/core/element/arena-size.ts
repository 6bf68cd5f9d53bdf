// Which board an arena has when nobody has chosen one.
import { ARENA_SIZES } from "../../engine/index.ts";
import { bestArrangement, type Needs } from "./arrangement.ts";

/** In CSS pixels: fourteen, and what rounding may take. */
const LEAST_CELL = 14.5;
/** With fewer cells, six snakes are in each other's way. */
const ENOUGH_CELLS = 600;
/** The engine's frame takes this share of the longer side. */
const FRAME_SHARE = 0.04;

/** The one that makes most of the room, with cells that a player can make out. */
export function arenaSize(needs: Needs): string {
  const merit = (size: string) => {
    const [cols = 1, rows = 1] = size.split("x").map(Number);
    const frame = FRAME_SHARE * Math.max(cols, rows);
    const aspect = (cols + frame) / (rows + frame);
    const [width, height] = bestArrangement({
      ...needs,
      aspect,
      mayTurn: false,
      hasStandings: true,
    }).board;
    const isLegible = width / (cols + frame) >= LEAST_CELL;
    return isLegible ? width * height * Math.min((cols * rows) / ENOUGH_CELLS, 1) : 0;
  };
  return ARENA_SIZES.reduce((best, size) => (merit(size) > merit(best) ? size : best));
}
