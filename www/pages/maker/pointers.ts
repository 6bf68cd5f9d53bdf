// Mouse, pen and fingers on the board. One draws, and two fingers move and zoom it.

import type { Cell } from "../../engine/index.ts";
import { clamp } from "../../lib/clamp.ts";
import type { Canvas } from "./canvas.ts";

type Point = Record<"x" | "y", number>;

const [MIDDLE_BUTTON, RIGHT_BUTTON, ERASER] = [1, 2, 5];

const pointOf = ({ clientX, clientY }: MouseEvent): Point => ({ x: clientX, y: clientY });

const sheetOf = (view: Element) => (view.firstElementChild as Element).getBoundingClientRect();

/** Keeps what is under a point, or else in the middle of the view, where it is. */
export function zoomAbout(canvas: Canvas, view: Element, factor: number, about?: Point): void {
  const [box, before] = [view.getBoundingClientRect(), sheetOf(view)];
  const { x, y } = about ?? { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  canvas.zoom(factor);
  const after = sheetOf(view);
  view.scrollLeft += after.x + ((x - before.x) / before.width) * after.width - x;
  view.scrollTop += after.y + ((y - before.y) / before.height) * after.height - y;
}

export class Pointers {
  /** Those that count, which are all of one kind. */
  readonly #down = new Map<number, Point>();
  #kind = "";

  constructor(readonly canvas: Canvas) {}

  #cellAt(view: Element, { x, y }: Point): Cell {
    const [sheet, { cols, rows }] = [sheetOf(view), this.canvas.size];
    const [across, down] = [(x - sheet.x) / sheet.width, (y - sheet.y) / sheet.height];
    return this.canvas.cellNear(across * cols, down * rows);
  }

  readonly onDown = (event: PointerEvent): void => {
    const { canvas } = this;
    const sheet = event.currentTarget as Element;
    const isTouch = event.pointerType === "touch";
    // A touch beside a pen is the palm, whether it came down before or after.
    if (isTouch && this.#down.size && this.#kind !== "touch") return;
    if (!isTouch) {
      this.#down.clear();
      canvas.cancel();
    }
    this.#kind = event.pointerType;
    sheet.setPointerCapture(event.pointerId);
    this.#down.set(event.pointerId, pointOf(event));
    const brush = [RIGHT_BUTTON, ERASER].includes(event.button) ? "floor" : canvas.brush;
    // The first finger of a pinch was not meant to draw.
    if (this.#down.size > 1 || brush === "move" || event.button === MIDDLE_BUTTON) canvas.cancel();
    else canvas.begin(this.#cellAt(sheet.parentElement as Element, pointOf(event)), brush);
  };

  readonly onMove = (event: PointerEvent): void => {
    const view = (event.currentTarget as Element).parentElement as Element;
    const [from, to] = [this.#down.get(event.pointerId), pointOf(event)];
    if (!from) return;
    this.#down.set(event.pointerId, to);
    if (this.canvas.stroke) {
      this.canvas.extend(this.#cellAt(view, to));
      return;
    }
    const [, other] = [...this.#down].find(([id]) => id !== event.pointerId) ?? [];
    if (other) {
      const span = (point: Point) => Math.hypot(point.x - other.x, point.y - other.y) || 1;
      zoomAbout(this.canvas, view, span(to) / span(from), {
        x: (to.x + other.x) / 2,
        y: (to.y + other.y) / 2,
      });
    }
    view.scrollBy((from.x - to.x) / this.#down.size, (from.y - to.y) / this.#down.size);
  };

  readonly onUp = (event: PointerEvent): void => {
    if (!this.#down.delete(event.pointerId)) return;
    if (event.type === "pointerup") this.canvas.finish();
    else this.canvas.cancel();
  };

  /** Else a quick stroke counts as a fling, and the next tap on a tool does nothing but stop it. */
  readonly onTouchMove = (event: Event): void => event.preventDefault();

  /** A trackpad's pinch comes as the wheel with Ctrl. */
  readonly onWheel = (event: WheelEvent): void => {
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    const factor = Math.exp(-clamp(-30, event.deltaY, 30) / 120);
    zoomAbout(this.canvas, event.currentTarget as Element, factor, pointOf(event));
  };
}
