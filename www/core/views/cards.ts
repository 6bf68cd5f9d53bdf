// What lies over the board.

import { button, html } from "../../ui/index.ts";
import { renew } from "../actions/games.ts";
import type { View } from "../model/index.ts";
import { cardOf, menuOf } from "../queries/board.ts";
import { mainButton } from "./main-button.ts";
import { cardBox, opens } from "./panels.ts";
import { celebrationOf, resultView } from "./result.ts";

function pauseCard(view: View) {
  const { texts } = view.model;
  return html`<h2>${texts.paused}</h2>
    <div class="row">
      ${mainButton(view)}
      ${button(texts.newGame, () => view.run(renew), { icon: "renew", look: "stacked" })}
      ${button(texts.leave, opens(view, menuOf(view.model)), { icon: "modes", look: "stacked" })}
    </div>`;
}

export function card(view: View) {
  const { model } = view;
  const [{ status, result }, shown] = [model, cardOf(model)];
  if (typeof shown === "object") return shown.content(view);
  if (shown === "countdown")
    return html`<div class="countdown" aria-hidden="true">${status?.countdown}</div>`;
  if (shown === "paused") return cardBox(model, "paused", pauseCard(view));
  if (!shown || !result) return "";
  const look = `result ${result.role} ${celebrationOf(result) ?? ""} ${result.rating ? "rated" : ""}`;
  return cardBox(model, look, resultView(view, result));
}
