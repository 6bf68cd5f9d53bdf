import { html } from "lit/html.js";
import { DIRECTIONS } from "../engine/index.ts";
import type { Direction } from "../public/engine";
import { icon } from "./icons.ts";
import { mainButton } from "./main-button.ts";
import type { View } from "./view.ts";
import { autopilotBar, replayBar } from "./watching.ts";
import { button, tool } from "./widgets.ts";

/** Keys that acted as they were pressed, so that the click to follow does not act again. */
const pressed = new WeakSet<EventTarget>();

function padKey({ model, actions, focusBoard }: View, direction: Direction) {
  const onDown = (event: PointerEvent) => {
    const key = event.currentTarget as EventTarget;
    pressed.delete(key);
    // In a page that scrolls, a touch on a waiting game may be the start of a scroll.
    if (!model.takesSwipes) return;
    pressed.add(key);
    focusBoard();
    actions.perform(direction);
  };
  const onClick = (event: MouseEvent) => {
    const hasActed = pressed.delete(event.currentTarget as EventTarget) && event.detail;
    if (!hasActed) actions.perform(direction);
  };
  return html`<button
    class=${direction}
    part="button"
    tabindex="-1"
    aria-label=${model.texts.actions[direction]}
    @pointerdown=${onDown}
    @click=${onClick}
  >
    ${icon(direction)}
  </button>`;
}

const pad = (view: View) =>
  html`<div class="pad" part="pad">${DIRECTIONS.map((way) => padKey(view, way))}</div>`;

const fullScreenButton = ({ model, actions }: View) =>
  tool("fullScreen", model.texts.fullScreen, () => actions.toggleFullScreen(), {
    look: "tool fill",
    isPressed: model.device.isFullScreen,
  });

const boostButton = ({ model: { texts, status }, actions }: View) =>
  button(texts.boost, () => actions.perform("boost"), {
    icon: "boost",
    look: "boost",
    isPressed: !!status?.game.boost,
    isIdle: !status?.canBoost,
  });

export function controls(view: View) {
  const { model, actions } = view;
  const { texts, status, device, hasPad } = model;
  if (status?.role === "replay") return replayBar(view, status);
  if (status && status.role !== "own") return autopilotBar(view, status);
  return html`<div class="controls" part="controls">
    <div class="buttons">
      ${mainButton(view)}
      ${status?.scoreboard ? "" : boostButton(view)}
      ${button(texts.newGame, () => actions.renew(), { icon: "renew", look: status?.canRestart ? "renew restart" : "renew" })}
      ${device.canFillScreen ? fullScreenButton(view) : ""}
    </div>
    ${hasPad && !model.isFacing ? pad(view) : ""}
  </div>`;
}
