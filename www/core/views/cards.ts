// The cards, which come between games and in a pause.

import { button, html } from "../../ui/index.ts";
import { renew } from "../actions/games.ts";
import { ask, familyOf, type ReadonlyModel, type View } from "../model/index.ts";
import { cardOf, explainedTwists, menuOf } from "../queries/board.ts";
import { joined } from "../text/index.ts";
import { mainButton } from "./controls.ts";
import { cardBox, opens } from "./panels.ts";
import { celebrationOf, resultView } from "./result.ts";

/** The card hides the line under the board, so it has what that would say. */
function reminder(model: ReadonlyModel) {
  const [{ status }, twists] = [model, explainedTwists(model)];
  const line = status && familyOf(status.game.mode).reminder?.(model, status);
  const content = twists.length ? ask("listRules", model, twists) : line;
  return content ? html`<div class="reminder">${content}</div>` : "";
}

function pauseCard(view: View) {
  const { texts } = view.model;
  return html`<h2>${texts.paused}</h2>
    ${reminder(view.model)}
    <div class="row">
      ${mainButton(view)}
      ${button(texts.newGame, () => view.run(renew), { icon: "renew", look: "stacked" })}
      ${button(texts.menu, opens(view, menuOf(view.model)), { icon: "menu", look: "stacked" })}
    </div>`;
}

export function card(view: View) {
  const { model } = view;
  const [{ result, measures }, shown] = [model, cardOf(model)];
  if (typeof shown === "object") return shown.content(view);
  if (shown === "countdown") return "";
  if (shown === "paused") return cardBox(model, "paused short", pauseCard(view));
  if (!shown || !result) return "";
  const isShort =
    !result.splits.length && !result.scoreboard && !ask("reward", model.texts, result).length;
  const look = joined(["result", celebrationOf(result), isShort && "short"], " ");
  // Whoever watches a game still needs its controls.
  const isDocked = measures.cards !== "on-board" && result.role === "own";
  return cardBox(model, look, resultView(view, result), isDocked);
}
