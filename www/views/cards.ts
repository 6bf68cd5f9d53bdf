// What lies over the board: the countdown, the pause screen, a link's invitation and the result.
import { html } from "lit/html.js";
import { credit, particulars } from "../app/verdicts.ts";
import type { Summary } from "../engine/index.ts";
import { type Icon, icon } from "./icons.ts";
import { mainButton } from "./main-button.ts";
import { opens, toBoard } from "./panels.ts";
import { gloryOf, resultOf } from "./result.ts";
import type { View } from "./view.ts";
import { button, tool } from "./widgets.ts";

function pauseCard(view: View) {
  const { texts } = view.model;
  return html`<h2>${texts.paused}</h2>
    <div class="row">
      ${mainButton(view)}
      ${button(texts.newGame, () => view.actions.renew(), { icon: "renew", look: "stacked" })}
      ${button(texts.leave, opens(view, "modes"), { icon: "modes", look: "stacked" })}
    </div>`;
}

function invitation(view: View, game: Summary) {
  const { model, actions } = view;
  const { texts, code = "" } = model;
  const choice = (name: Icon, label: string, line: string, look: string, act: () => void) =>
    html`<button class="way ${look}" part="button" @click=${toBoard(view, act)}>
      ${icon(name)}<span>${label}<small>${line}</small></span>
    </button>`;
  return html`<h2>
      <bdi>${credit(texts, game, model.sender, model.isOwnCode)}</bdi>
      <small>${particulars(texts, game)}</small>
      ${game.assisted ? html`<small>${texts.assistedReplay}</small>` : ""}
    </h2>
    ${choice("flag", texts.race, texts.raceLine, "primary", () => actions.race(code))}
    ${choice("film", texts.watch, texts.watchLine, "", () => actions.send("start"))}
    ${tool("close", texts.closeReplay, toBoard(view, actions.returnToPlay))}`;
}

export function card(view: View) {
  const { status, result, card } = view.model;
  if (!status || !card) return "";
  // It keeps away from the head, which is what the player needs to see.
  const side = status.showing.headDepth < 0.55 ? "low" : "high";
  const within = (look: string, content: unknown) =>
    html`<div class="card ${look} ${side}" part="card">${content}</div>`;
  switch (card) {
    case "countdown":
      return html`<div class="countdown" aria-hidden="true">${status.countdown}</div>`;
    case "paused":
      return within("paused", pauseCard(view));
    case "invitation":
      return status.recorded && within("invitation", invitation(view, status.recorded));
    case "result":
      return (
        result && within(`result ${result.role} ${gloryOf(result) ?? ""}`, resultOf(view, result))
      );
  }
}
