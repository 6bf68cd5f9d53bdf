// A map as an SVG picture, ten units to a cell. The engine draws each sign alone, so this also
// shows a map that cannot be played.
import { html, svg } from "lit/html.js";
import { type Cell, drawSample, type Style } from "../../engine/index.ts";

export const UNITS = 10;
export const SQUARE = "h10v10h-10z";
/** Clockwise, from the way that the engine's snake faces. */
const HEADS = [...">v<^"];
/** These keep within their cells and may be thousands, so each is a pattern that fills one path. */
const TILES = [..."xif"];
const PORTALS = [..."abc"];

const STYLE: Omit<Style, "theme"> = {
  look: "garden",
  skin: "jade",
  food: "apple",
  tints: { field: 0, snake: 0, food: 0 },
  corner: 0,
  reducedMotion: true,
};

const drawn = new Map<string, unknown>();

/** In the cell at the origin, once for each theme. The style sheet shows one of them. */
function art(sign: string) {
  const inTheme = (theme: "light" | "dark") => {
    const { side, parts } = drawSample({ sign: sign.charCodeAt(0) }, { ...STYLE, theme });
    const paths = parts.map(
      (part) => "path" in part && svg`<path fill=${part.color} d=${part.path} />`,
    );
    return svg`<g class="if-${theme}" transform="scale(${UNITS / side})">${paths}</g>`;
  };
  if (!drawn.has(sign)) drawn.set(sign, [inTheme("light"), inTheme("dark")]);
  return drawn.get(sign);
}

export const rowsOf = (map: string) => map.split("/").map((row) => [...row]);

export function sizeOf(map: string) {
  const rows = rowsOf(map);
  return { cols: Math.max(...rows.map((row) => row.length)), rows: rows.length };
}

export const outline = (cells: Cell[], shape: string) =>
  cells.map(({ x, y }) => `M${x * UNITS} ${y * UNITS}${shape}`).join("");

function piece({ x, y, sign }: Cell & { sign: string }) {
  const turns = HEADS.indexOf(sign);
  if (turns < 0 && !PORTALS.includes(sign))
    return svg`<text x=${(x + 0.5) * UNITS} y=${(y + 0.78) * UNITS}>${sign}</text>`;
  const place = `translate(${x * UNITS} ${y * UNITS}) rotate(${Math.max(turns, 0) * 90} 5 5)`;
  return svg`<g transform=${place}>${art(sign)}</g>`;
}

let pictures = 0;

/** Everything on the map's cells. Each picture needs an `id` of its own, as another may be hidden. */
export function mapLayers(map: string, id = `map${pictures++}`) {
  const cells = rowsOf(map).flatMap((row, y) => row.map((sign, x) => ({ x, y, sign })));
  const tiles = TILES.map((sign) => {
    const own = cells.filter((cell) => cell.sign === sign);
    if (!own.length) return "";
    return svg`<pattern id=${id + sign} width=${UNITS} height=${UNITS} patternUnits="userSpaceOnUse">${art(sign)}</pattern>
      <path fill="url(#${id + sign})" d=${outline(own, SQUARE)} />`;
  });
  return [tiles, cells.filter(({ sign }) => sign !== "." && !TILES.includes(sign)).map(piece)];
}

export function mapPicture(map: string) {
  const { cols, rows } = sizeOf(map);
  const [width, height] = [cols * UNITS, rows * UNITS];
  return html`<svg class="map-picture" viewBox="0 0 ${width} ${height}" aria-hidden="true">
    <rect class="ground" width=${width} height=${height} />${mapLayers(map)}
  </svg>`;
}

/** One cell's sign alone, as on a brush's button, with room for what reaches beyond the cell. */
export const signPicture = (sign: string) =>
  html`<svg class="map-picture" viewBox="-2 -2.5 14 14" aria-hidden="true">${art(sign)}</svg>`;
