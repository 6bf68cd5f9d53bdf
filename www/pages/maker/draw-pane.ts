// The board, and the tools that draw on it.
import { live } from "lit/directives/live.js";
import type { Shape, Symmetry } from "../../engine/index.ts";
import { between, button, fieldOf, html, numbered, options, select } from "../../ui/index.ts";
import { mapLayers, outline, SQUARE, signPicture, UNITS } from "../editor/map-picture.ts";
import type { Canvas } from "./canvas.ts";
import { glyph } from "./glyphs.ts";
import { announceCursor, flawsOf, onBoardKey, ZOOM_STEP } from "./keys.ts";
import { brushesOf, isPuzzle } from "./kinds.ts";
import { type Pointers, zoomAbout } from "./pointers.ts";
import { verdictBar } from "./puzzle-panes.ts";

const SHAPES: Shape[] = ["pen", "line", "box", "block"];
/** A mark is a cross as well as a colour. */
const CROSS = "m3 3l4 4m0-4l-4 4";

function axes({ symmetry, size }: Canvas): string {
  const [width, height] = [size.cols * UNITS, size.rows * UNITS];
  const [sideways, upright] = [`M${width / 2} 0v${height}`, `M0 ${height / 2}h${width}`];
  const turned = `M${width / 2 - 4} ${height / 2}h8m-4-4v8`;
  return { none: "", sideways, upright, both: sideways + upright, turned }[symmetry];
}

function board(canvas: Canvas, pointers: Pointers) {
  const { size, cell, cursor, maker } = canvas;
  const [width, height, flaws] = [size.cols * UNITS, size.rows * UNITS, flawsOf(canvas)];
  return html`<div
    class="view ${canvas.brush}"
    role="application"
    tabindex="0"
    aria-label=${maker.texts.board(size.cols, size.rows)}
    aria-describedby="keys"
    @keydown=${(event: KeyboardEvent) => onBoardKey(canvas, event)}
    @focus=${() => announceCursor(canvas)}
    @wheel=${pointers.onWheel}
    @contextmenu=${(event: Event) => event.preventDefault()}
  ><svg
    class="map-picture sheet ${isPuzzle(maker.tag) ? "sky" : ""}"
    aria-hidden="true"
    viewBox="0 0 ${width} ${height}"
    .style=${`width:${size.cols * cell}px;height:${size.rows * cell}px`}
    @pointerdown=${pointers.onDown}
    @pointermove=${pointers.onMove}
    @pointerup=${pointers.onUp}
    @pointercancel=${pointers.onUp}
    @touchmove=${pointers.onTouchMove}
  >
    <pattern id="chequer" width="20" height="20" patternUnits="userSpaceOnUse"><path d="M0 0h10v20h10V10H0z" /></pattern>
    <rect class="ground" width=${width} height=${height} />
    <rect fill="url(#chequer)" width=${width} height=${height} />
    ${mapLayers(canvas.map, maker.tag.mode, "board")}
    <path class="flaws" d=${outline(flaws, SQUARE)} />
    <path class="crosses" d=${outline(flaws, CROSS)} />
    <path class="axes" d=${axes(canvas)} />
    <rect class="cursor" x=${cursor.x * UNITS + 0.5} y=${cursor.y * UNITS + 0.5} width="9" height="9" rx="1.5" />
  </svg></div>`;
}

const toolButton = (picture: unknown, label: string, isOn: boolean, act: () => void) =>
  html`<button class="stacked" aria-pressed=${isOn} @click=${act}>${picture}<span>${label}</span></button>`;

function tools(canvas: Canvas) {
  const { texts, kind, tag } = canvas.maker;
  const brushButton = (brush: Canvas["brush"]) =>
    toolButton(
      brush === "floor" || brush === "move"
        ? glyph(brush)
        : signPicture(kind.brushes[brush] ?? "", tag.mode),
      texts.brushes[brush],
      canvas.brush === brush,
      () => canvas.choose({ brush }),
    );
  const shapeButton = (shape: Shape) =>
    toolButton(glyph(shape), texts.shapes[shape], canvas.shape === shape, () =>
      canvas.choose({ shape }),
    );
  const zoomButton = (name: "zoomIn" | "zoomOut", factor: number, isIdle: boolean) => html`<button
    title=${texts[name]}
    aria-label=${texts[name]}
    aria-disabled=${isIdle}
    @click=${() => zoomAbout(canvas, document.querySelector(".view") as Element, factor)}
  >${glyph(name)}</button>`;
  return html`<div class="palette" role="group" aria-label=${texts.brush}>${brushesOf(kind).map(brushButton)}</div>
    <div class="palette" role="group" aria-label=${texts.shapesAndZoom}>
      ${SHAPES.map(shapeButton)}${brushButton("move")}
      ${zoomButton("zoomOut", 1 / ZOOM_STEP, canvas.cell <= canvas.fittingCell)}
      ${zoomButton("zoomIn", ZOOM_STEP, !canvas.canZoomIn)}
    </div>`;
}

function sheetFields(canvas: Canvas) {
  const { maker, size } = canvas;
  const { texts, words } = maker;
  const side = (name: "cols" | "rows") =>
    select(
      words[name],
      options(numbered(between(Math.min(size[name], 4), 64)), size[name]),
      (value) => {
        const { cols, rows }: typeof size = { ...size, [name]: Number(value) };
        canvas.cursor = { x: 0, y: 0 };
        maker.resize(cols, rows);
      },
    );
  return html`<div class="choices sheet-fields">
    ${select(texts.symmetry, options(Object.entries(texts.symmetries), canvas.symmetry), (value) => canvas.choose({ symmetry: value as Symmetry }))}
    ${side("cols")}${side("rows")}
    ${button(texts.clear, () => maker.clear())}
  </div>`;
}

function textField({ maker }: Canvas) {
  const { texts, map } = maker;
  const typed = maker.typed?.map === map ? maker.typed : undefined;
  const onInput = (event: InputEvent) => {
    const isInBulk = event.inputType === "insertFromPaste" || (event.data?.length ?? 0) > 8;
    maker.type(fieldOf(event).value, isInBulk);
  };
  return html`<details>
    <summary>${texts.mapText}</summary>
    <textarea
      rows="6"
      wrap="off"
      spellcheck="false"
      autocapitalize="off"
      aria-label=${texts.mapText}
      .value=${live(typed?.text ?? map.replaceAll("/", "\n"))}
      @input=${onInput}
    ></textarea>
    <p class="problem" role="alert">${typed?.problem ?? ""}</p>
    <small>${texts.legend}</small>
  </details>`;
}

export function drawPane(canvas: Canvas, pointers: Pointers) {
  const { maker } = canvas;
  const { texts, map } = maker;
  // A puzzle's is above the board, since its snake is drawn in steps that need their tip.
  const problem = isPuzzle(maker.tag) ? "" : maker.problem;
  const hasAllPortals = map.replace(/[^abc]/g, "").length >= 6;
  const tip =
    canvas.brush === "portal" && hasAllPortals ? texts.noMorePortals : texts.tips[canvas.brush];
  return html`<div class="canvas">
      ${isPuzzle(maker.tag) ? verdictBar(maker) : ""}
      <div class="room">${board(canvas, pointers)}</div>
      <p class="tip ${problem && "problem"}" role="status">${problem || tip}</p>
    </div>
    <div class="stack toolbox">
      ${tools(canvas)}${sheetFields(canvas)}${textField(canvas)}
      <small id="keys">${texts.keys}</small>
      <p class="unseen" role="status">${maker.announcement}</p>
    </div>`;
}
