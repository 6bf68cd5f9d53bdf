// What the page says of its game, and what takes the menu's place where the game is fixed.
import { html } from "lit/html.js";
import { isOnChallenge, taskLine } from "../app/challenges.ts";
import type { ReadonlyModel } from "../app/model.ts";
import { describeTable } from "../app/rule-names.ts";
import { icon } from "./icons.ts";
import { toBoard } from "./panels.ts";
import { ruleList } from "./rules.ts";
import type { View } from "./view.ts";
import { button } from "./widgets.ts";

/** The task has its line from the start, so that nothing shifts when the engine has read it. */
export function caption(model: ReadonlyModel) {
  const { label, expectsChallenge } = model;
  if (!label && !expectsChallenge) return "";
  const task = taskLine(model);
  return html`<div class="caption">
    ${label && html`<b dir="auto">${label}</b>`}
    ${expectsChallenge ? html`<p>${task && icon("flag")}<span>${task}</span></p>` : ""}
  </div>`;
}

export function briefing(view: View) {
  const { model, actions } = view;
  const { texts, status, label } = model;
  if (!status) return "";
  const [mode, ...details] = describeTable(texts, model.scoreTable);
  const task = taskLine(model);
  const isAway =
    model.isFixed && (status.role !== "own" || (!!status.race && !isOnChallenge(model)));
  const back = isAway ? actions.playFixed : () => actions.openSheet(undefined);
  return html`<div class="body briefing">
      <h3><bdi>${label || mode}</bdi><small>${[label && mode, ...details].filter(Boolean).join(" · ")}</small></h3>
      <p>${task ? texts.challenge.explained(task) : texts.modes[status.game.mode][1]}</p>
      ${ruleList(model, status.game.twists)}
      <slot name="maker"></slot>
      <slot name="menu"></slot>
    </div>
    <div class="bottom row">${button(texts.backToGame, toBoard(view, back), { look: "primary" })}</div>`;
}
