import { live } from "lit/directives/live.js";
import { html } from "lit/html.js";
import type { Cell } from "../../public/engine";
import { icon } from "../../views/icons.ts";
import { button, fieldOf } from "../../views/widgets.ts";
import { headingOf } from "./drawing.ts";
import type { Form } from "./form.ts";

/** The stroke under way: whether it lays rocks, and where it last was. */
let stroke: { laysRocks: boolean; last: Cell } | undefined;

function cellUnder(form: Form, event: PointerEvent): Cell {
  const box = (event.currentTarget as Element).getBoundingClientRect();
  return {
    x: Math.floor(((event.clientX - box.left) / box.width) * form.cols),
    y: Math.floor(((event.clientY - box.top) / box.height) * form.rows),
  };
}

function onMove(form: Form, event: PointerEvent): void {
  if (!stroke || !event.buttons) return;
  const [from, to] = [stroke.last, cellUnder(form, event)];
  // A quick stroke skips cells between its events.
  const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y), 1);
  for (let step = 0; step <= steps; step++) {
    const along = (axis: keyof Cell) =>
      Math.round(from[axis] + ((to[axis] - from[axis]) * step) / steps);
    form.drawing.paint({ x: along("x"), y: along("y") }, stroke.laysRocks);
  }
  stroke.last = to;
  form.change({ badMap: undefined });
}

function onDown(form: Form, event: PointerEvent): void {
  const cell = cellUnder(form, event);
  (event.currentTarget as Element).setPointerCapture(event.pointerId);
  stroke =
    form.tool === "rock"
      ? { laysRocks: !/[xfiabc]/.test(form.drawing.at(cell) ?? ""), last: cell }
      : undefined;
  if (stroke) form.drawing.paint(cell, stroke.laysRocks);
  else form.drawing.placeHead(cell);
  form.change({ badMap: undefined });
}

function onTyped(form: Form, map: string): void {
  try {
    form.drawing.load({ map, wrap: form.wrap });
    form.change({
      badMap: undefined,
      rows: form.drawing.rows.length,
      cols: form.drawing.rows[0]?.length ?? 0,
    });
  } catch {
    // The preview explains what is wrong with it.
    form.change({ badMap: map });
  }
}

function cellView(symbol: string) {
  const heading = headingOf(symbol);
  return html`<i class=${heading ? "head" : symbol === "x" ? "rock" : ""}>${heading ? icon(heading) : symbol.replace(/[.x]/, "")}</i>`;
}

export function mapEditor(form: Form) {
  const { texts, drawing } = form;
  const toolButton = (tool: Form["tool"]) =>
    button(texts.tools[tool], () => form.change({ tool }), { isPressed: form.tool === tool });
  const clear = () => {
    drawing.clearRocks();
    form.change({ badMap: undefined });
  };
  return html`<div class="row">${toolButton("rock")}${toolButton("snake")}${button(texts.clearRocks, clear)}</div>
    <small>${texts.toolNotes[form.tool]}</small>
    <div
      class="map"
      .style=${`--cols:${form.cols};--rows:${form.rows}`}
      @pointerdown=${(event: PointerEvent) => onDown(form, event)}
      @pointermove=${(event: PointerEvent) => onMove(form, event)}
      @lostpointercapture=${() => {
        stroke = undefined;
      }}
    >
      ${drawing.rows.flat().map(cellView)}
    </div>
    <label>
      <small>${texts.mapText}</small>
      <textarea
        rows="5"
        spellcheck="false"
        .value=${live(form.badMap ?? drawing.text("\n"))}
        @change=${(event: Event) => onTyped(form, fieldOf(event).value)}
      ></textarea>
    </label>`;
}
