// A map as an SVG picture, ten units to a cell. The engine draws each sign alone, so this also
// shows a map that cannot be played.
import { html, svg } from "lit/html.js";
import type { Cell } from "../../engine/index.ts";
import { art, UNITS } from "./art.ts";
import { snakeLayer } from "./snake-picture.ts";

export { UNITS };
export const SQUARE = "h10v10h-10z";
/** Clockwise, from the way that the engine's snake faces. */
const HEADS = [...">v<^"];
/** Tiles keep within their cells and may be thousands, so each is a pattern that fills one path. */
const LEVEL_SIGNS = { tiles: [..."xif"], pieces: [..."abce", ...HEADS] };
const PUZZLE_SIGNS = { tiles: [..."xfso"], pieces: ["e"] };

const signsOf = (mode?: string) => (mode === "puzzle" ? PUZZLE_SIGNS : LEVEL_SIGNS);

export const rowsOf = (map: string) => map.split("/").map((row) => [...row]);

export function sizeOf(map: string) {
  const rows = rowsOf(map);
  return { cols: Math.max(...rows.map((row) => row.length)), rows: rows.length };
}

export const outline = (cells: Cell[], shape: string) =>
  cells.map(({ x, y }) => `M${x * UNITS} ${y * UNITS}${shape}`).join("");

function piece({ x, y, sign }: Cell & { sign: string }, mode?: string) {
  const turns = HEADS.indexOf(sign);
  if (!signsOf(mode).pieces.includes(sign))
    return svg`<text x=${(x + 0.5) * UNITS} y=${(y + 0.78) * UNITS}>${sign}</text>`;
  const place = `translate(${x * UNITS} ${y * UNITS}) rotate(${Math.max(turns, 0) * 90} 5 5)`;
  return svg`<g transform=${place}>${art(sign, mode)}</g>`;
}

let pictures = 0;

/** Everything on the map's cells. Each picture needs an `id` of its own, as another may be hidden. */
export function mapLayers(map: string, mode?: string, id = `map${pictures++}`) {
  const cells = rowsOf(map).flatMap((row, y) => row.map((sign, x) => ({ x, y, sign })));
  const { tiles } = signsOf(mode);
  const patterns = tiles.map((sign) => {
    const own = cells.filter((cell) => cell.sign === sign);
    if (!own.length) return "";
    // A puzzle's food has a leaf above its cell.
    const viewBox = mode === "puzzle" && sign === "f" ? "-.5 -1 11 11" : "0 0 10 10";
    return svg`<pattern id=${id + sign} width=${UNITS} height=${UNITS} patternUnits="userSpaceOnUse" viewBox=${viewBox}>${art(sign, mode)}</pattern>
      <path fill="url(#${id + sign})" d=${outline(own, SQUARE)} />`;
  });
  const others = cells.filter(({ sign }) => sign !== "." && !tiles.includes(sign));
  const isOfSnake = ({ sign }: { sign: string }) =>
    mode === "puzzle" && [...HEADS, "h"].includes(sign);
  const pieces = others.filter((cell) => !isOfSnake(cell)).map((cell) => piece(cell, mode));
  return [patterns, pieces, snakeLayer(others.filter(isOfSnake), id)];
}

export function mapPicture(map: string, mode?: string) {
  const { cols, rows } = sizeOf(map);
  const [width, height] = [cols * UNITS, rows * UNITS];
  return html`<svg class="map-picture ${mode === "puzzle" ? "sky" : ""}" viewBox="0 0 ${width} ${height}" aria-hidden="true">
    <rect class="ground" width=${width} height=${height} />${mapLayers(map, mode)}
  </svg>`;
}

/** One cell's sign alone, as on a brush's button, with room for what reaches beyond the cell. */
export const signPicture = (sign: string, mode?: string) =>
  html`<svg class="map-picture" viewBox="-2 -2.5 14 14" aria-hidden="true">${art(sign, mode)}</svg>`;
