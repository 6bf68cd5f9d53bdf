// The engine's drawing of each sign of a map, ten units to a cell.
import { svg } from "lit/html.js";
import { drawSample, type Style } from "../../engine/index.ts";

export const UNITS = 10;

/** Pictures here are the same whatever the player has chosen for their own games. */
export const PLAIN_STYLE: Style = {
  look: "garden",
  theme: "light",
  skin: "jade",
  food: "apple",
  tints: { field: 0, snake: 0, food: 0 },
  corner: 0,
  reducedMotion: true,
};

const sample = (sign: string, mode: string | undefined, theme: "light" | "dark") =>
  drawSample(
    mode === "puzzle" ? { puzzleSign: sign.charCodeAt(0) } : { sign: sign.charCodeAt(0) },
    { ...PLAIN_STYLE, theme },
  );

/** In the order in which they are painted. */
export const puzzleColors = (sign: string) =>
  sample(sign, "puzzle", "light").parts.flatMap((part) => ("path" in part ? part.color : []));

const drawn = new Map<string, unknown>();

/** In the cell at the origin, once for each theme. The style sheet shows one of them. */
export function art(sign: string, mode?: string) {
  const inTheme = (theme: "light" | "dark") => {
    const { side, parts } = sample(sign, mode, theme);
    const paths = parts.map((part) =>
      "path" in part ? svg`<path fill=${part.color} d=${part.path} />` : "",
    );
    return svg`<g class="if-${theme}" transform="scale(${UNITS / side})">${paths}</g>`;
  };
  const key = `${mode} ${sign}`;
  if (!drawn.has(key)) drawn.set(key, [inTheme("light"), inTheme("dark")]);
  return drawn.get(key);
}
