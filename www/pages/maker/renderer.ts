import type { Brush, Shape, Stroke, Symmetry } from "../../engine/index.ts";
import { paintSketch } from "../../engine/maker.ts";
import type { Cell } from "../../public/engine";
import { sizeOf } from "../editor/map-picture.ts";
import type { Workshop } from "./workshop.ts";

/** In CSS pixels. A board whose cells would be smaller than the first opens at the second. */
const LEAST_CELL = 11;
const ROOMY_CELL = 20;
const LARGEST_CELL = 72;

/** The tools in hand, the stroke under way, and how large the board is shown. */
export class Renderer {
  /** `move` pans the board. */
  brush: Brush | "move" = "rock";
  shape: Shape = "pen";
  symmetry: Symmetry = "none";
  stroke: Stroke | undefined;
  /** Where the keyboard is. */
  cursor: Cell = { x: 0, y: 0 };
  /** For a screen reader. */
  announcement = "";
  room = { width: 0, height: 0 };
  #zoomed: { size: string; cell: number } | undefined;

  constructor(readonly shop: Workshop) {}

  /** With the stroke so far. */
  get map(): string {
    return this.stroke ? paintSketch(this.shop.map, this.stroke) : this.shop.map;
  }

  get size() {
    return sizeOf(this.shop.map);
  }

  /** The cell's side at which all of the board shows. */
  get fittingCell(): number {
    const { room, size } = this;
    return Math.min(
      Math.max(Math.floor(Math.min(room.width / size.cols, room.height / size.rows)), 2),
      LARGEST_CELL,
    );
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

  zoom(factor: number): void {
    const cell = Math.min(Math.max(this.cell * factor, this.fittingCell), LARGEST_CELL);
    this.#zoomed = { size: JSON.stringify(this.size), cell };
    this.shop.onChange();
  }

  choose(tools: Partial<Pick<Renderer, "brush" | "shape" | "symmetry">>): void {
    Object.assign(this, tools);
    this.cancel();
  }

  begin({ x, y }: Cell, brush: Brush): void {
    this.stroke = { brush, shape: this.shape, symmetry: this.symmetry, path: [[x, y]] };
    this.shop.onChange();
  }

  extend({ x, y }: Cell): void {
    const path = this.stroke?.path;
    if (!path || `${path.at(-1)}` === `${[x, y]}`) return;
    path.push([x, y]);
    this.shop.onChange();
  }

  finish(): void {
    const { map, stroke } = this;
    this.stroke = undefined;
    if (stroke && map !== this.shop.map) this.shop.change({ map });
    else this.shop.onChange();
  }

  cancel(): void {
    this.stroke = undefined;
    this.shop.onChange();
  }
}
