// Mouse, pen and fingers on the board. One draws, and two fingers move and zoom it.
import type { Cell } from "../../public/engine";
import type { Renderer } from "./renderer.ts";

interface Point {
  x: number;
  y: number;
}

const [MIDDLE_BUTTON, RIGHT_BUTTON, ERASER] = [1, 2, 5];

const pointOf = ({ clientX, clientY }: MouseEvent): Point => ({ x: clientX, y: clientY });

const sheetOf = (view: Element) => (view.firstElementChild as Element).getBoundingClientRect();

/** Keeps what is under a point, or else in the middle of the view, where it is. */
export function zoomAbout(renderer: Renderer, view: Element, factor: number, about?: Point): void {
  const [box, before] = [view.getBoundingClientRect(), sheetOf(view)];
  const { x, y } = about ?? { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  renderer.zoom(factor);
  const after = sheetOf(view);
  view.scrollLeft += after.x + ((x - before.x) / before.width) * after.width - x;
  view.scrollTop += after.y + ((y - before.y) / before.height) * after.height - y;
}

export class Pointers {
  /** Those that count, which are all of one kind. */
  readonly #down = new Map<number, Point>();
  #kind = "";

  constructor(readonly renderer: Renderer) {}

  /** The nearest, for a point off the board. */
  #cellAt(view: Element, { x, y }: Point): Cell {
    const [sheet, { cols, rows }] = [sheetOf(view), this.renderer.size];
    const along = (share: number, cells: number) =>
      Math.min(Math.max(Math.floor(share * cells), 0), cells - 1);
    return {
      x: along((x - sheet.x) / sheet.width, cols),
      y: along((y - sheet.y) / sheet.height, rows),
    };
  }

  readonly onDown = (event: PointerEvent): void => {
    const { renderer } = this;
    const sheet = event.currentTarget as Element;
    const isTouch = event.pointerType === "touch";
    // A touch beside a pen is the palm, whether it came down before or after.
    if (isTouch && this.#down.size && this.#kind !== "touch") return;
    if (!isTouch) {
      this.#down.clear();
      renderer.cancel();
    }
    this.#kind = event.pointerType;
    sheet.setPointerCapture(event.pointerId);
    this.#down.set(event.pointerId, pointOf(event));
    const brush = [RIGHT_BUTTON, ERASER].includes(event.button) ? "floor" : renderer.brush;
    // The first finger of a pinch was not meant to draw.
    if (this.#down.size > 1 || brush === "move" || event.button === MIDDLE_BUTTON)
      renderer.cancel();
    else renderer.begin(this.#cellAt(sheet.parentElement as Element, pointOf(event)), brush);
  };

  readonly onMove = (event: PointerEvent): void => {
    const view = (event.currentTarget as Element).parentElement as Element;
    const [from, to] = [this.#down.get(event.pointerId), pointOf(event)];
    if (!from) return;
    this.#down.set(event.pointerId, to);
    if (this.renderer.stroke) {
      this.renderer.extend(this.#cellAt(view, to));
      return;
    }
    const [, other] = [...this.#down].find(([id]) => id !== event.pointerId) ?? [];
    if (other) {
      const span = (point: Point) => Math.hypot(point.x - other.x, point.y - other.y) || 1;
      zoomAbout(this.renderer, view, span(to) / span(from), {
        x: (to.x + other.x) / 2,
        y: (to.y + other.y) / 2,
      });
    }
    view.scrollBy((from.x - to.x) / this.#down.size, (from.y - to.y) / this.#down.size);
  };

  readonly onUp = (event: PointerEvent): void => {
    if (!this.#down.delete(event.pointerId)) return;
    if (event.type === "pointerup") this.renderer.finish();
    else this.renderer.cancel();
  };

  /** Else a quick stroke counts as a fling, and the next tap on a tool does nothing but stop it. */
  readonly onTouchMove = (event: Event): void => event.preventDefault();

  /** A trackpad's pinch comes as the wheel with Ctrl. */
  readonly onWheel = (event: WheelEvent): void => {
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    const factor = Math.exp(-Math.min(Math.max(event.deltaY, -30), 30) / 120);
    zoomAbout(this.renderer, event.currentTarget as Element, factor, pointOf(event));
  };
}
