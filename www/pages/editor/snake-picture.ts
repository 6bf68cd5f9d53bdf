// A puzzle's snake: a line in the colours of the engine's, with the engine's head and markings.
import { svg } from "lit/html.js";
import type { Cell } from "../../engine/index.ts";
import { art, puzzleColors, UNITS } from "./art.ts";

type Piece = Cell & { sign: string };

/** Each with the step that it points by, clockwise from the way that the engine's pieces face. */
const WAYS = [
  { sign: ">", dx: 1, dy: 0 },
  { sign: "v", dx: 0, dy: 1 },
  { sign: "<", dx: -1, dy: 0 },
  { sign: "^", dx: 0, dy: -1 },
];

let colors: string[] | undefined;

const place = ({ x, y }: Cell, turns: number) =>
  `translate(${x * UNITS} ${y * UNITS}) rotate(${turns * 90} 5 5)`;

/** The pieces need not be joined. `id` is the picture's own. */
export function snakeLayer(pieces: Piece[], id: string) {
  if (!pieces.length) return "";
  const signs = new Map(pieces.map(({ x, y, sign }) => [`${x},${y}`, sign]));
  const [line, markings, heads] = [[] as string[], [] as unknown[], [] as unknown[]];
  for (const piece of pieces) {
    const { x, y } = piece;
    const from = WAYS.findIndex(({ sign, dx, dy }) => signs.get(`${x - dx},${y - dy}`) === sign);
    const to = WAYS.findIndex(({ sign }) => sign === piece.sign);
    const way = WAYS[to];
    if (way) {
      const reach = signs.has(`${x + way.dx},${y + way.dy}`) ? UNITS : 0;
      line.push(`M${(x + 0.5) * UNITS} ${(y + 0.5) * UNITS}l${way.dx * reach} ${way.dy * reach}`);
      markings.push(
        svg`<circle cx="5" cy="5" r="4" transform="${place(piece, to)} matrix(.8 0 0 .8 1 1)" />`,
      );
    } else {
      // One that faces left would be upside down if it were only turned.
      const flip = from === 2 ? `matrix(1 0 0 -1 0 ${UNITS})` : "";
      heads.push(
        svg`<g transform="${place(piece, Math.max(from, 0))} ${flip}" clip-path="url(#${id}neck)">${art("h", "puzzle")}</g>`,
      );
    }
  }
  colors ??= puzzleColors(">");
  const [edge, skin] = colors;
  return svg`<clipPath id="${id}neck"><path d="M0-5h15v20H0z" /></clipPath>
    <pattern id="${id}marking" width=${UNITS} height=${UNITS} patternUnits="userSpaceOnUse">${art(">", "puzzle")}</pattern>
    <path stroke=${edge} stroke-width="7.8" d=${line.join("")} />
    <path stroke=${skin} stroke-width="6.8" d=${line.join("")} />
    <g fill="url(#${id}marking)">${markings}</g>${heads}`;
}
