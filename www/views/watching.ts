// The controls of a game that somebody else steers: a replay, the autopilot, a bot, or rivals alone.
import { live } from "lit/directives/live.js";
import { html } from "lit/html.js";
import { mayRace } from "../app/challenges.ts";
import { isForScore, type Status } from "../engine/index.ts";
import { mainButton } from "./main-button.ts";
import { toBoard } from "./panels.ts";
import type { View } from "./view.ts";
import { button, fieldOf, options, tool } from "./widgets.ts";

function speedSelect({ model, actions }: View, chosen: number, speeds: number[]) {
  const choose = (event: Event) => actions.send({ speed: Number(fieldOf(event).value) });
  const choices = speeds.map((speed) => [speed, `${speed}×`] as const);
  return html`<select aria-label=${model.texts.speed} @input=${choose}>${options(choices, chosen)}</select>`;
}

export const raceButton = (view: View, code: string, look = "") =>
  button(
    view.model.texts.race,
    toBoard(view, () => view.actions.race(code)),
    { icon: "flag", look },
  );

export function replayBar(view: View, { game, recorded, speed }: Status) {
  const { model, actions } = view;
  const { texts } = model;
  return html`<div class="controls viewer" part="controls">
    <div class="row">
      ${mainButton(view, "tool")}
      <input
        type="range"
        aria-label=${texts.position}
        max=${recorded?.steps}
        .value=${live(`${game.steps}`)}
        @input=${(event: Event) => actions.send({ seek: fieldOf(event).valueAsNumber })}
      >
      ${speedSelect(view, speed, [1, 2, 4, 8, 16])}
    </div>
    <div class="row">
      ${tool("left", texts.stepBack, () => actions.send({ skip: -1 }))}
      ${tool("right", texts.stepOn, () => actions.send({ skip: 1 }))}
      ${isForScore(game) && mayRace(model, model.raceCode) ? raceButton(view, model.raceCode) : html`<span></span>`}
      ${tool("close", texts.closeReplay, () => actions.returnToPlay())}
    </div>
  </div>`;
}

/** What the reader can do about a game that a program plays. */
function waysIn(view: View, { role, game }: Status) {
  const { model, actions } = view;
  const { texts } = model;
  if (role === "bot") return button(texts.newGame, () => actions.renew());
  if (!game.players) {
    if (model.isFixed) return "";
    return button(
      texts.multiplayer.joinIn,
      toBoard(view, () => actions.chooseMultiplayer({ players: 1 })),
    );
  }
  return [
    button(texts.takeOver, () => actions.send("takeOver")),
    tool("close", texts.close, () => actions.returnToPlay()),
  ];
}

export function autopilotBar(view: View, status: Status) {
  // A bot may be slow, and so may many rivals.
  const fastest = status.role === "bot" || status.scoreboard ? [] : [16, 32];
  return html`<div class="controls" part="controls">
    <div class="row">
      ${mainButton(view, "tool")}
      ${speedSelect(view, status.speed, [1, 2, 4, 8, ...fastest])}
      ${waysIn(view, status)}
    </div>
  </div>`;
}
