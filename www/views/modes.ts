import { guard } from "lit/directives/guard.js";
import { html } from "lit/html.js";
import { catalogue, drawSample, factsOf, modes, type Style, takes } from "../engine/index.ts";
import type { Mode } from "../public/engine";
import { BOARD_SIZES, FOOD_COUNTS, LEVELS } from "../storage/settings.ts";
import { toBoard } from "./panels.ts";
import { unfinishedList } from "./unfinished.ts";
import type { View } from "./view.ts";
import { button, numbered, options, select, toggle } from "./widgets.ts";

const PICTURE_PX = 256;

/** The engine paints each picture, so it is always the mode's true look. */
function paintPicture(mode: Mode, style: Style): HTMLCanvasElement {
  const canvas = document.createElement("canvas");
  canvas.width = canvas.height = PICTURE_PX;
  const context = canvas.getContext("2d");
  if (context) drawSample(context, mode, style);
  return canvas;
}

function modeButton(view: View, mode: Mode) {
  const { model, actions } = view;
  const [name, line] = model.texts.modes[mode];
  const isChosen = mode === model.chosenMode;
  const style = model.styleFor(mode);
  const choose = isChosen ? toBoard(view, actions.play) : () => actions.choose("mode", mode);
  return html`<button class="mode" aria-pressed=${isChosen} @click=${choose}>
    ${guard([mode, ...Object.values(style)], () => paintPicture(mode, style))}
    <span><b>${name}</b><small>${line}</small></span>
  </button>`;
}

function boardSelect({ model: { texts, settings }, actions }: View) {
  const chosen = settings.get("board");
  const sizes = BOARD_SIZES.map((size) => [size, size.replace("x", " × ")] as const);
  const layouts = Array.from(
    { length: catalogue().rockLayouts },
    (_, index) => [`${index + 1}`, texts.layouts[index]] as const,
  );
  const choices = html`${options(settings.isPinned("board") ? [["given", texts.givenBoard]] : [], chosen)}
    <optgroup label=${texts.sizes}>${options(sizes, chosen)}</optgroup>
    <optgroup label=${texts.rockLayouts}>${options(layouts, chosen)}</optgroup>`;
  return select(texts.boardChoice, choices, (board) => actions.choose("board", board));
}

/** Choices that a mode lacks keep their room, so that nothing moves under the pointer. */
const keepingPlace = (isShown: boolean, choices: unknown) =>
  html`<div class="choices ${isShown ? "" : "absent"}">${choices}</div>`;

export function modePicker(view: View) {
  const { model, actions } = view;
  const { texts, settings } = model;
  if (!model.status) return "";
  const mode = model.chosenMode;
  const level = model.chosenOptions.level ?? factsOf(mode).level;
  const levelSelect = select(texts.level, options(numbered(LEVELS), level), (chosen) =>
    actions.choose(`level:${mode}`, Number(chosen)),
  );
  const boardChoices = [
    boardSelect(view),
    select(texts.foods, options(numbered(FOOD_COUNTS), settings.get("foods")), (chosen) =>
      actions.choose("foods", Number(chosen)),
    ),
    toggle(texts.wrap, settings.get("wrap"), (wrap) => actions.choose("wrap", wrap)),
  ];
  return html`<div class="body">
      ${unfinishedList(view)}
      <div class="modes">${modes().map((name) => modeButton(view, name))}</div>
      <slot name="menu"></slot>
    </div>
    <div class="bottom">
      ${keepingPlace(takes(mode, "level"), levelSelect)}
      ${keepingPlace(takes(mode, "map"), boardChoices)}
      <div class="row">
        ${button(texts.watchItPlay, toBoard(view, actions.watchAutopilot))}
        ${button(texts.play, toBoard(view, actions.play), { icon: "play", look: "primary" })}
      </div>
    </div>`;
}
