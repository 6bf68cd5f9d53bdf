// A map as an SVG picture, ten units to a cell. Unlike the engine's, it shows one that cannot be played.
import { html, svg } from "lit/html.js";
import type { Cell } from "../../engine/index.ts";

export const UNITS = 10;
const HEADS = "^>v<";

/** A circle about a place in the cell, which ends where it began, at the cell's corner. */
const disc = (x: number, y: number, radius: number) =>
  `m${x - radius} ${y}a${radius} ${radius} 0 1 0 0-.01zm${radius - x} ${-y}`;

const portal = (color: string, dots: number[]): Layer[] => [
  [color, disc(5, 5, 4.7)],
  ["#23283a", disc(5, 5, 3.4)],
  ["#fff", dots.map((x) => disc(x, 5, 0.8)).join("")],
];

type Layer = [color: string, outline: string];

/** Each outline is relative to its cell's corner. */
const TILES: Record<string, Layer[]> = {
  x: [
    [
      "#5f5e68",
      "m2.6 .3h4.8q2.3 0 2.3 2.3v4.8q0 2.3-2.3 2.3h-4.8q-2.3 0-2.3-2.3v-4.8q0-2.3 2.3-2.3z",
    ],
    [
      "#8f8e98",
      "m2.8 .9h4.4q1.9 0 1.9 1.9v3.4q0 1.9-1.9 1.9h-4.4q-1.9 0-1.9-1.9v-3.4q0-1.9 1.9-1.9z",
    ],
  ],
  i: [
    ["#a5dcf5", "h10v10h-10z"],
    ["#fff", "m2 5.6l3.6-3.6l.5 .5l-3.6 3.6zm3 1.8l2.4-2.4l.5 .5l-2.4 2.4z"],
  ],
  f: [
    ["#e5383b", disc(5, 5.7, 3.5)],
    ["#3f8f4f", "m4.8 2.9q0-2.4 3-2.2q-.2 2.4-3 2.2z"],
    ["#ffffffa0", disc(3.6, 4.6, 0.8)],
  ],
  a: portal("#3aa0ff", [5]),
  b: portal("#ff9f1c", [3.8, 6.2]),
  c: portal("#f472c8", [3, 5, 7]),
};

export const rowsOf = (map: string) => map.split("/").map((row) => [...row]);

export function sizeOf(map: string) {
  const rows = rowsOf(map);
  return { cols: Math.max(...rows.map((row) => row.length)), rows: rows.length };
}

export const outline = (cells: Cell[], shape: string) =>
  cells.map(({ x, y }) => `M${x * UNITS} ${y * UNITS}${shape}`).join("");

function snake({ x, y }: Cell, head: string) {
  const place = `translate(${(x + 0.5) * UNITS} ${(y + 0.5) * UNITS}) rotate(${HEADS.indexOf(head) * 90})`;
  return svg`<g transform=${place}>
    <path fill="#1fa874" d="M-3.2 2h6.4l-.4 12Q2 23 0 24Q-2 23-2.8 14zM0 0${disc(0, 0, 4.5)}" />
    <path fill="#ffe27a" d="M0 7l2 3-2-1-2 1zM0 13l1.8 3-1.8-1-1.8 1z" />
    <path fill="#fff" d="M0 0${disc(-2, -1.2, 1.7)}${disc(2, -1.2, 1.7)}" />
    <path fill="#1d2a24" d="M0 0${disc(-2, -1.8, 0.9)}${disc(2, -1.8, 0.9)}" />
  </g>`;
}

/** Everything on the map's cells. */
export function mapLayers(map: string) {
  const cells = rowsOf(map).flatMap((row, y) => row.map((sign, x) => ({ x, y, sign })));
  const tiles = Object.entries(TILES).flatMap(([sign, layers]) => {
    const own = cells.filter((cell) => cell.sign === sign);
    return layers.map(([color, shape]) => svg`<path fill=${color} d=${outline(own, shape)} />`);
  });
  const others = cells.filter(({ sign }) => sign !== "." && !Object.hasOwn(TILES, sign));
  const other = (cell: (typeof cells)[number]) =>
    HEADS.includes(cell.sign)
      ? snake(cell, cell.sign)
      : svg`<text x=${(cell.x + 0.5) * UNITS} y=${(cell.y + 0.78) * UNITS}>${cell.sign}</text>`;
  return [tiles, others.map(other)];
}

export function mapPicture(map: string) {
  const { cols, rows } = sizeOf(map);
  const [width, height] = [cols * UNITS, rows * UNITS];
  return html`<svg class="map-picture" viewBox="0 0 ${width} ${height}" aria-hidden="true">
    <rect class="ground" width=${width} height=${height} />${mapLayers(map)}
  </svg>`;
}

/** One cell's sign alone, as on a brush's button. */
export const signPicture = (sign: string) =>
  html`<svg class="map-picture" viewBox="0 0 ${UNITS} ${UNITS}" aria-hidden="true">${mapLayers(sign)}</svg>`;
