// Drawing with the keyboard, and what a screen reader is told of it.

import type { Brush } from "../../engine/index.ts";
import { findFlaws } from "../../engine/maker.ts";
import { rowsOf } from "../studio/map-picture.ts";
import type { Easel } from "./easel.ts";
import { zoomAbout } from "./pointers.ts";

export const BRUSHES: Brush[] = ["rock", "food", "ice", "portal", "snake", "floor"];
export const ZOOM_STEP = 1.4;

const MOVES: Record<string, [number, number]> = {
  ArrowUp: [0, -1],
  ArrowRight: [1, 0],
  ArrowDown: [0, 1],
  ArrowLeft: [-1, 0],
};

export function flawsOf({ map, shop: { tag } }: Easel) {
  return findFlaws(map, tag.wrap === "true", /mirror/.test(tag.twists ?? ""));
}

export function announceCursor(easel: Easel): void {
  const { cursor, shop } = easel;
  const { texts } = shop;
  const sign = rowsOf(easel.map)[cursor.y]?.[cursor.x] ?? ".";
  const isFlaw = flawsOf(easel).some(({ x, y }) => x === cursor.x && y === cursor.y);
  const place = texts.cell(cursor.y + 1, cursor.x + 1, texts.signs[sign] ?? sign);
  easel.announcement = [place, isFlaw && texts.marked, easel.stroke && texts.midStroke]
    .filter(Boolean)
    .join(shop.gameTexts.stop);
  shop.onChange();
}

/** A pen paints with one press. The other shapes take one at each end. */
function press(easel: Easel, brush: Brush): void {
  const isSecond = !!easel.stroke;
  if (!isSecond) easel.begin(easel.cursor, brush);
  if (isSecond || easel.shape === "pen" || brush === "snake" || brush === "portal") easel.finish();
}

function move(easel: Easel, [dx, dy]: [number, number], brush: Brush | undefined): void {
  const { cursor, size } = easel;
  const within = (at: number, cells: number) => Math.min(Math.max(at, 0), cells - 1);
  const isDragging = brush && !easel.stroke;
  if (isDragging) easel.begin(cursor, brush);
  easel.cursor = { x: within(cursor.x + dx, size.cols), y: within(cursor.y + dy, size.rows) };
  easel.extend(easel.cursor);
  if (isDragging) easel.finish();
}

/** By what it types. A key that types nothing of ours is known by its place, as the digits are on AZERTY. */
function keyOf({ key, code }: KeyboardEvent): string {
  if (/^[\d +=-]$|^(Arrow.*|Enter|Delete|Backspace|Escape)$/.test(key)) return key;
  return { Minus: "-", Equal: "=", Space: " " }[code] ?? code.replace(/^Digit/, "");
}

export function onBoardKey(easel: Easel, event: KeyboardEvent): void {
  const key = keyOf(event);
  const view = event.currentTarget as Element;
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const brush = easel.brush === "move" ? undefined : easel.brush;
  const [offset, numbered] = [MOVES[key], BRUSHES[Number(key) - 1]];
  if (offset) move(easel, offset, event.shiftKey ? brush : undefined);
  else if (key === " " || key === "Enter") brush && !event.repeat && press(easel, brush);
  else if (key === "Delete" || key === "Backspace") {
    easel.begin(easel.cursor, "floor");
    easel.finish();
  } else if (key === "Escape") easel.cancel();
  else if (["+", "=", "-"].includes(key))
    zoomAbout(easel, view, key === "-" ? 1 / ZOOM_STEP : ZOOM_STEP);
  else if (numbered) {
    easel.announcement = easel.shop.texts.brushes[numbered];
    easel.choose({ brush: numbered });
  } else return;
  event.preventDefault();
  if (!numbered) announceCursor(easel);
  view.querySelector(".cursor")?.scrollIntoView({ block: "nearest", inline: "nearest" });
}
