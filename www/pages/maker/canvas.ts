import type { Brush, Cell, Shape, Stroke, Symmetry } from "../../engine/index.ts";
import { clamp } from "../../lib/clamp.ts";
import { sizeOf } from "../editor/map-picture.ts";
import type { Maker } from "./maker.ts";

/** In CSS pixels. A board whose cells would be smaller than the first opens at the second. */
const LEAST_CELL = 11;
const ROOMY_CELL = 20;
const LARGEST_CELL = 72;

/** The tools in hand, the stroke under way, and how large the board is shown. */
export class Canvas {
  #brush: Brush | "move" = "rock";
  shape: Shape = "pen";
  symmetry: Symmetry = "none";
  stroke: Stroke | undefined;
  /** Where the keyboard is. */
  cursor: Cell = { x: 0, y: 0 };
  room = { width: 0, height: 0 };
  #zoomed: { size: string; cell: number } | undefined;

  constructor(readonly maker: Maker) {}

  /** `move` pans the board. Rock stands in for a brush of the other kind of level. */
  get brush(): Brush | "move" {
    return this.#brush === "move" || this.#brush in this.maker.kind.brushes ? this.#brush : "rock";
  }

  set brush(brush: Brush | "move") {
    this.#brush = brush;
  }

  /** With the stroke so far. */
  get map(): string {
    return this.stroke ? this.maker.kind.paint(this.maker.map, this.stroke) : this.maker.map;
  }

  get size() {
    return sizeOf(this.maker.map);
  }

  /** The cell's side at which all of the board shows. */
  get fittingCell(): number {
    const { room, size } = this;
    const fitting = Math.floor(Math.min(room.width / size.cols, room.height / size.rows));
    return clamp(2, fitting, LARGEST_CELL);
  }

  get cell(): number {
    const { fittingCell } = this;
    if (this.#zoomed?.size === JSON.stringify(this.size))
      return Math.max(this.#zoomed.cell, fittingCell);
    return fittingCell < LEAST_CELL ? ROOMY_CELL : fittingCell;
  }

  get canZoomIn(): boolean {
    return this.cell < LARGEST_CELL;
  }

  /** The nearest on the board. */
  cellNear(x: number, y: number): Cell {
    const { cols, rows } = this.size;
    return { x: clamp(0, Math.floor(x), cols - 1), y: clamp(0, Math.floor(y), rows - 1) };
  }

  zoom(factor: number): void {
    const cell = clamp(this.fittingCell, this.cell * factor, LARGEST_CELL);
    this.#zoomed = { size: JSON.stringify(this.size), cell };
    this.maker.onChange();
  }

  choose(tools: Partial<Pick<Canvas, "brush" | "shape" | "symmetry">>): void {
    Object.assign(this, tools);
    this.cancel();
  }

  begin({ x, y }: Cell, brush: Brush): void {
    this.stroke = { brush, shape: this.shape, symmetry: this.symmetry, path: [[x, y]] };
    this.maker.onChange();
  }

  extend({ x, y }: Cell): void {
    const path = this.stroke?.path;
    if (!path || `${path.at(-1)}` === `${[x, y]}`) return;
    path.push([x, y]);
    this.maker.onChange();
  }

  finish(): void {
    const { map, stroke } = this;
    this.stroke = undefined;
    if (stroke && map !== this.maker.map) this.maker.change({ map });
    else this.maker.onChange();
  }

  cancel(): void {
    this.stroke = undefined;
    this.maker.onChange();
  }
}
