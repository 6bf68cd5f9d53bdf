// The two kinds of level, and the engine's tools for drawing each.

import type { Brush, Cell } from "../../engine/index.ts";
import * as engine from "../../engine/maker.ts";
import type { Tag } from "../editor/tag.ts";

export interface Kind {
  /** In the order of their keys, each with the sign that its button shows. */
  brushes: Partial<Record<Brush, string>>;
  /** All that have a meaning. */
  signs: string;
  read: typeof engine.readSketch;
  paint: typeof engine.paintSketch;
  clear: typeof engine.clearSketch;
  resize: typeof engine.resizeSketch;
  flaws(map: string, tag: Tag): Cell[];
}

const CLASSIC: Kind = {
  brushes: { rock: "x", food: "f", ice: "i", portal: "a", exit: "e", snake: ">", floor: "." },
  signs: ".xfiabce<>^v",
  read: engine.readSketch,
  paint: engine.paintSketch,
  clear: engine.clearSketch,
  resize: engine.resizeSketch,
  flaws: (map, { wrap, twists = "" }) =>
    engine.findFlaws(map, wrap === "true", /mirror/.test(twists)),
};

const PUZZLE: Kind = {
  brushes: { rock: "x", food: "f", spikes: "s", box: "o", exit: "e", snake: "h", floor: "." },
  signs: ".xfesoh<>^v",
  read: engine.readPuzzle,
  paint: engine.paintPuzzle,
  clear: engine.clearPuzzle,
  resize: engine.resizePuzzle,
  flaws: engine.findPuzzleFlaws,
};

export const isPuzzle = ({ mode }: Tag) => mode === "puzzle";

export const kindOf = (level: Tag): Kind => (isPuzzle(level) ? PUZZLE : CLASSIC);

export const brushesOf = ({ brushes }: Kind) => Object.keys(brushes) as Brush[];
