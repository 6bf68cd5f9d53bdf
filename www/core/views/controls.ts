import { DIRECTIONS, type Direction, hasEnded } from "../../engine/index.ts";
import { button, html, icon, tool } from "../../ui/index.ts";
import { send } from "../actions/board.ts";
import { perform } from "../actions/commands.ts";
import { renew } from "../actions/games.ts";
import { refresh } from "../actions/store.ts";
import { ask, type View } from "../model/index.ts";
import { nextOf, takesSwipes } from "../queries/board.ts";

/** Start, pause, resume or play again: whichever comes next. */
export function mainButton({ model, run, focusBoard }: View, look = "main") {
  const { status, texts } = model;
  const phase = status?.game.phase;
  const isMoving = phase === "running" || status?.countdown;
  const isOver = status && hasEnded(status.game);
  const next = nextOf(model);
  const start = next.label || (isOver ? texts.again : texts.start);
  const idle = status?.role === "replay" ? texts.watch : phase === "paused" ? texts.resume : start;
  const act = () => {
    focusBoard();
    if (next.action) run(next.action);
    else if (isOver) run(send, "playOn");
    else run(perform, status?.countdown ? "pause" : "confirm");
  };
  return button(isMoving ? texts.pause : idle, act, {
    icon: isMoving ? "pause" : "play",
    look: `primary ${look}`,
  });
}

/** Keys that acted as they were pressed, so that the click to follow does not act again. */
const pressed = new WeakSet<EventTarget>();

function padKey({ model, run, focusBoard }: View, direction: Direction) {
  const onDown = (event: PointerEvent) => {
    const key = event.currentTarget as EventTarget;
    pressed.delete(key);
    // In a page that scrolls, a touch on a waiting game may be the start of a scroll.
    if (!takesSwipes(model)) return;
    pressed.add(key);
    focusBoard();
    run(perform, direction);
  };
  const onClick = (event: MouseEvent) => {
    const hasActed = pressed.delete(event.currentTarget as EventTarget) && event.detail;
    if (!hasActed) run(perform, direction);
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

export const pad = (view: View) =>
  html`<div class="pad" part="pad">${DIRECTIONS.map((way) => padKey(view, way))}</div>`;

export const fullScreenButton = ({ model, run }: View) =>
  tool(
    "fullScreen",
    model.texts.fullScreen,
    () => model.device.toggleFullScreen().then(() => run(refresh)),
    {
      look: "tool fill",
      isPressed: model.device.isFullScreen,
    },
  );

const boostButton = ({ model: { texts, status }, run }: View) =>
  button(texts.boost, () => run(perform, "boost"), {
    icon: "boost",
    look: "boost",
    isPressed: !!status?.game.boost,
    isIdle: !status?.canBoost,
  });

export function controls(view: View) {
  const { model, run } = view;
  const { texts, status, device, hasPad } = model;
  const [others] = status ? ask("controls", view, status) : [];
  if (others) return others;
  return html`<div class="controls" part="controls">
    <div class="buttons">
      ${mainButton(view)}
      ${status?.game.rivals || status?.scoreboard ? "" : boostButton(view)}
      ${button(texts.newGame, () => run(renew), { icon: "renew", look: status?.canRestart ? "renew restart" : "renew" })}
      ${device.canFillScreen ? fullScreenButton(view) : ""}
    </div>
    ${hasPad && !model.isFacing ? pad(view) : ""}
  </div>`;
}
