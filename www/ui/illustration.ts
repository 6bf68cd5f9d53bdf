// The pictures on the doors. Unlike those of pictures.ts, they need no engine.
import { html, svg } from "lit/html.js";

/** A path, its colour and its width, on a grid of 64 × 48. With no width it is filled. */
export type Stroke = [path: string, color: string, width?: number];

export const INK = "#22302a";

/** One seen from above, whose head is at the end of its path and looks along `side`. */
export const snake = (path: string, x: number, y: number, color: string, side = 1): Stroke[] => {
  const head = `M${x} ${y}h${2 * side}`;
  const eyes = (ahead: number) => `M${x + ahead * side} ${y - 3.2}v.1m0 6.2v.1`;
  return [
    [path, INK, 10],
    [head, INK, 15],
    [path, color, 7.5],
    [head, color, 12.5],
    [eyes(0.5), "#fff", 5.8],
    [eyes(1.4), INK, 3],
  ];
};

export const strokesOf = (strokes: Stroke[]) =>
  strokes.map(
    ([path, color, width = 0]) =>
      svg`<path d=${path} stroke=${color} stroke-width=${width} fill=${width ? "none" : color} />`,
  );

/** The ground fills any box, and so does what reaches beyond the grid. */
export const illustration = (ground: string, strokes: Stroke[], over?: unknown) =>
  html`<svg class="illustration" viewBox="0 0 64 48" .style=${`background:${ground}`} aria-hidden="true">
    ${strokesOf(strokes)}${over}
  </svg>`;
