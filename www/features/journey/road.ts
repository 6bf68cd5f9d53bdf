// A chapter's landscape, the road through it, and the snake, which is as long as the way that it has come.

import { svg } from "lit/html.js";
import { html, INK, strokesOf } from "../../ui/index.ts";
import { LANDSCAPES, type Landscape } from "./landscapes.ts";

const [WIDTH, HEIGHT] = [64, 60];
const GREEN = "#1fae74";

/** The road runs to the right, turns, and comes back. The first and the last are beyond the picture. */
const PLACES = [
  [-8, 33],
  [8, 31],
  [23, 28],
  [38, 32],
  [53, 29],
  [54, 48],
  [39, 50],
  [25, 47],
  [10, 49],
  [-8, 53],
] as const;
const TURN = 5;

const placeOf = (stop: number) => PLACES[stop] ?? [0, 0];

/** Where a stop's button goes, counted from 1. */
export function styleOf(stop: number): string {
  const [x, y] = placeOf(stop);
  return `left:${(100 * x) / WIDTH}%;top:${(100 * y) / HEIGHT}%`;
}

function stretch(from: number, to: number): string {
  const curves = PLACES.slice(from + 1, to + 1).map(([x, y], index) => {
    const stop = from + 1 + index;
    const [lastX, lastY] = placeOf(stop - 1);
    const [out, back] = stop === TURN ? [10, 10] : stop < TURN ? [7, -7] : [-7, 7];
    return `C${lastX + out} ${lastY} ${x + back} ${y} ${x} ${y}`;
  });
  return `M${placeOf(from)}${curves.join("")}`;
}

const body = (path: string, look = "") =>
  svg`<path class=${look} d=${path} pathLength="1" fill="none" stroke=${GREEN} stroke-width="4.6" />`;

/** It comes from the stop before as the map opens. */
function head(stop: number) {
  const [[x, y], [lastX, lastY]] = [placeOf(stop), placeOf(stop - 1)];
  const side = stop < TURN ? 1 : -1;
  return svg`<g class="arriving" style="--from:translate(${lastX - x}px,${lastY - y}px)">${strokesOf(
    [
      [`M${x + 6 * side} ${y}h${2 * side}l${side} -1m${-side} 1l${side} 1`, "#f4567a", 0.8],
      [`M${x - side} ${y}h${2 * side}`, INK, 11],
      [`M${x - side} ${y}h${2 * side}`, GREEN, 10],
      [`M${x - 2.4} ${y - 4.4}v.1m4.8 0v.1`, INK, 4.8],
      [`M${x - 2.4} ${y - 4.4}v.1m4.8 0v.1`, "#fff", 4],
      [`M${x - 2.4 + side / 2} ${y - 4.2}v.1m4.8 0v.1`, INK, 2],
    ],
  )}</g>`;
}

/** `reached` is the stop that the head is at, which may be before this chapter's first or after its last. */
export function landscape(chapter: number, reached: number) {
  const { sky, road, strokes } = LANDSCAPES[chapter] as Landscape;
  const end = PLACES.length - 1;
  const isHere = reached > 0 && reached < end;
  const behind = stretch(0, isHere ? reached - 1 : end);
  return html`<svg class="landscape" viewBox="0 0 ${WIDTH} ${HEIGHT}" .style=${`background:${sky}`} aria-hidden="true">
    ${strokesOf([...strokes, [stretch(0, end), "#0002", 7.4], [stretch(0, end), road, 6.4]])}
    ${reached > 0 ? body(behind) : ""}
    ${isHere ? [body(stretch(reached - 1, reached), "growing"), head(reached)] : ""}
  </svg>`;
}
