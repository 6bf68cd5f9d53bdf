// Drawing with the keyboard, and what a screen reader is told of it.

import type { Brush } from "../../engine/index.ts";
import { findFlaws } from "../../engine/maker.ts";
import { rowsOf } from "../editor/map-picture.ts";
import { zoomAbout } from "./pointers.ts";
import type { Renderer } from "./renderer.ts";

export const BRUSHES: Brush[] = ["rock", "food", "ice", "portal", "snake", "floor"];
export const ZOOM_STEP = 1.4;

const MOVES: Record<string, [number, number]> = {
  ArrowUp: [0, -1],
  ArrowRight: [1, 0],
  ArrowDown: [0, 1],
  ArrowLeft: [-1, 0],
};

export function flawsOf({ map, shop: { tag } }: Renderer) {
  return findFlaws(map, tag.wrap === "true", /mirror/.test(tag.twists ?? ""));
}

export function announceCursor(renderer: Renderer): void {
  const { cursor, shop } = renderer;
  const { texts } = shop;
  const sign = rowsOf(renderer.map)[cursor.y]?.[cursor.x] ?? ".";
  const isFlaw = flawsOf(renderer).some(({ x, y }) => x === cursor.x && y === cursor.y);
  const place = texts.cell(cursor.y + 1, cursor.x + 1, texts.signs[sign] ?? sign);
  renderer.announcement = [place, isFlaw && texts.marked, renderer.stroke && texts.midStroke]
    .filter(Boolean)
    .join(shop.gameTexts.stop);
  shop.onChange();
}

/** A pen paints with one press. The other shapes take one at each end. */
function press(renderer: Renderer, brush: Brush): void {
  const isSecond = !!renderer.stroke;
  if (!isSecond) renderer.begin(renderer.cursor, brush);
  if (isSecond || renderer.shape === "pen" || brush === "snake" || brush === "portal")
    renderer.finish();
}

function move(renderer: Renderer, [dx, dy]: [number, number], brush: Brush | undefined): void {
  const { cursor, size } = renderer;
  const within = (at: number, cells: number) => Math.min(Math.max(at, 0), cells - 1);
  const isDragging = brush && !renderer.stroke;
  if (isDragging) renderer.begin(cursor, brush);
  renderer.cursor = { x: within(cursor.x + dx, size.cols), y: within(cursor.y + dy, size.rows) };
  renderer.extend(renderer.cursor);
  if (isDragging) renderer.finish();
}

/** By what it types. A key that types nothing of ours is known by its place, as the digits are on AZERTY. */
function keyOf({ key, code }: KeyboardEvent): string {
  if (/^[\d +=-]$|^(Arrow.*|Enter|Delete|Backspace|Escape)$/.test(key)) return key;
  return { Minus: "-", Equal: "=", Space: " " }[code] ?? code.replace(/^Digit/, "");
}

export function onBoardKey(renderer: Renderer, event: KeyboardEvent): void {
  const key = keyOf(event);
  const view = event.currentTarget as Element;
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const brush = renderer.brush === "move" ? undefined : renderer.brush;
  const [offset, numbered] = [MOVES[key], BRUSHES[Number(key) - 1]];
  if (offset) move(renderer, offset, event.shiftKey ? brush : undefined);
  else if (key === " " || key === "Enter") brush && !event.repeat && press(renderer, brush);
  else if (key === "Delete" || key === "Backspace") {
    renderer.begin(renderer.cursor, "floor");
    renderer.finish();
  } else if (key === "Escape") renderer.cancel();
  else if (["+", "=", "-"].includes(key))
    zoomAbout(renderer, view, key === "-" ? 1 / ZOOM_STEP : ZOOM_STEP);
  else if (numbered) {
    renderer.announcement = renderer.shop.texts.brushes[numbered];
    renderer.choose({ brush: numbered });
  } else return;
  event.preventDefault();
  if (!numbered) announceCursor(renderer);
  view.querySelector(".cursor")?.scrollIntoView({ block: "nearest", inline: "nearest" });
}
