// Drawing with the keyboard, and what a screen reader is told of it.

import { joined } from "../../core/text/index.ts";
import type { Brush } from "../../engine/index.ts";
import { rowsOf } from "../editor/map-picture.ts";
import type { Canvas } from "./canvas.ts";
import { brushesOf } from "./kinds.ts";
import { zoomAbout } from "./pointers.ts";

/** These take no notice of the shape. */
const SHAPELESS: Brush[] = ["snake", "portal", "exit"];
export const ZOOM_STEP = 1.4;

const MOVES: Record<string, [number, number]> = {
  ArrowUp: [0, -1],
  ArrowRight: [1, 0],
  ArrowDown: [0, 1],
  ArrowLeft: [-1, 0],
};

export const flawsOf = ({ map, maker }: Canvas) => maker.kind.flaws(map, maker.tag);

export function announceCursor(canvas: Canvas): void {
  const { cursor, maker } = canvas;
  const { texts } = maker;
  const sign = rowsOf(canvas.map)[cursor.y]?.[cursor.x] ?? ".";
  const isFlaw = flawsOf(canvas).some(({ x, y }) => x === cursor.x && y === cursor.y);
  const place = texts.cell(cursor.y + 1, cursor.x + 1, texts.signs[sign] ?? sign);
  const facts = [place, isFlaw && texts.marked, canvas.stroke && texts.midStroke];
  maker.announcement = joined(facts, maker.gameTexts.stop);
  maker.onChange();
}

/** A pen paints with one press. The other shapes take one at each end. */
function press(canvas: Canvas, brush: Brush): void {
  const isSecond = !!canvas.stroke;
  if (!isSecond) canvas.begin(canvas.cursor, brush);
  if (isSecond || canvas.shape === "pen" || SHAPELESS.includes(brush)) canvas.finish();
}

function move(canvas: Canvas, [dx, dy]: [number, number], brush: Brush | undefined): void {
  const { cursor } = canvas;
  const isDragging = brush && !canvas.stroke;
  if (isDragging) canvas.begin(cursor, brush);
  canvas.cursor = canvas.cellNear(cursor.x + dx, cursor.y + dy);
  canvas.extend(canvas.cursor);
  if (isDragging) canvas.finish();
}

/** By what it types. A key that types nothing of ours is known by its place, as the digits are on AZERTY. */
function keyOf({ key, code }: KeyboardEvent): string {
  if (/^[\d +=-]$|^(Arrow.*|Enter|Delete|Backspace|Escape)$/.test(key)) return key;
  return { Minus: "-", Equal: "=", Space: " " }[code] ?? code.replace(/^Digit/, "");
}

export function onBoardKey(canvas: Canvas, event: KeyboardEvent): void {
  const key = keyOf(event);
  const view = event.currentTarget as Element;
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const brush = canvas.brush === "move" ? undefined : canvas.brush;
  const [offset, numbered] = [MOVES[key], brushesOf(canvas.maker.kind)[Number(key) - 1]];
  if (offset) move(canvas, offset, event.shiftKey ? brush : undefined);
  else if (key === " " || key === "Enter") brush && !event.repeat && press(canvas, brush);
  else if (key === "Delete" || key === "Backspace") {
    canvas.begin(canvas.cursor, "floor");
    canvas.finish();
  } else if (key === "Escape") canvas.cancel();
  else if (["+", "=", "-"].includes(key))
    zoomAbout(canvas, view, key === "-" ? 1 / ZOOM_STEP : ZOOM_STEP);
  else if (numbered) {
    canvas.maker.announcement = canvas.maker.texts.brushes[numbered];
    canvas.choose({ brush: numbered });
  } else return;
  event.preventDefault();
  if (!numbered) announceCursor(canvas);
  view.querySelector(".cursor")?.scrollIntoView({ block: "nearest", inline: "nearest" });
}
