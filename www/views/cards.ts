// What lies over the board: the countdown, the pause screen and the result.
import { html } from "lit/html.js";
import { mainButton } from "./main-button.ts";
import { opens } from "./panels.ts";
import { resultOf } from "./result.ts";
import type { View } from "./view.ts";
import { button } from "./widgets.ts";

export function card(view: View) {
  const { model, actions } = view;
  const { status, texts, result, card } = model;
  if (!status || !card) return "";
  if (card === "countdown") {
    return html`<div class="countdown" aria-hidden="true">${status.countdown}</div>`;
  }
  // It keeps away from the head, which is what the player needs to see.
  const side = status.head.y < status.game.rows / 2 ? "low" : "high";
  if (card === "result") {
    return html`<div class="card result ${side}" part="card">${result && resultOf(view, result)}</div>`;
  }
  return html`<div class="card ${side}" part="card">
    <h2>${texts.paused}</h2>
    <div class="row">${mainButton(view)}</div>
    <div class="row">
      ${button(texts.newGame, () => actions.renew(), { icon: "renew" })}
      ${button(texts.leave, opens(view, "modes"), { icon: "modes" })}
    </div>
  </div>`;
}
