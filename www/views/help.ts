import { html } from "lit/html.js";
import { type Command, keyLabel, keysInPlay, seatKeyLabels } from "../app/keys.ts";
import { isDirection, takes } from "../engine/index.ts";
import { KEY_ACTIONS, type KeyAction } from "../storage/bindings.ts";
import { ruleList } from "./rules.ts";
import type { View } from "./view.ts";

function keyRow({ model }: View, label: string, command: Command) {
  const codes = keysInPlay(model, command).slice(0, command === "confirm" ? 1 : 2);
  if (!codes.length) return "";
  return html`<div class="field">
    <span>${label}</span>
    ${codes.map((code) => html`<kbd>${keyLabel(model, code)}</kbd>`)}
  </div>`;
}

export function help(view: View) {
  const { texts, status, isShared, device } = view.model;
  const mode = status?.game.mode ?? "classic";
  const [name, , rules] = texts.modes[mode];
  // The common rules tell what is fatal, and for a gentle snake nothing is.
  const isGentle = status?.game.twists.includes("gentle");
  const hasLevels = takes(mode, "level") && !view.model.isFixed;
  const works: Partial<Record<KeyAction, boolean>> = {
    slower: hasLevels,
    faster: hasLevels,
    boost: !status?.scoreboard,
    restart: !!status?.canRestart,
  };
  const actions = KEY_ACTIONS.filter(
    (action) => works[action] ?? !(isShared && isDirection(action)),
  );
  const seats = [...Array(isShared ? status?.game.players : 0).keys()];
  const seatRow = (seat: number) =>
    html`<p>${texts.multiplayer.about(texts.multiplayer.player(seat + 1), [seatKeyLabels(view.model, seat).join(" ")])}</p>`;
  const keys = () =>
    html`<h3>${texts.keys}</h3>
      ${seats.map(seatRow)}
      <div class="form keys">
        ${actions.map((action) => keyRow(view, texts.actions[action], action))}
        ${keyRow(view, texts.startOrPause, "confirm")}
      </div>`;
  return html`<div class="body" role="group" aria-labelledby="title" tabindex="0">
    <h3>${name}</h3>
    <p>${rules}</p>
    ${isGentle ? "" : html`<p>${status?.scoreboard ? texts.multiplayer.rules : texts.commonRules}</p>`}
    ${ruleList(view.model, status?.game.twists ?? [])}
    <p>${status?.scoreboard ? texts.multiplayer.inputs : texts.otherInputs}</p>
    ${device.isTouch ? "" : keys()}
    <h3>${texts.about}</h3>
    <p>${texts.aboutNote}</p>
  </div>`;
}
