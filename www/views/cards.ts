// What lies over the board: the countdown, the pause screen, a link's invitation, who is to play, and
// the end of a round or a game.
import { html } from "lit/html.js";
import { mayRace } from "../app/challenges.ts";
import { type MultiplayerGame, multiplayerOn, roundVerdict } from "../app/seats.ts";
import { credit, particulars } from "../app/verdicts.ts";
import { isForScore, type Summary } from "../engine/index.ts";
import { type Icon, icon } from "./icons.ts";
import { playersCard } from "./lobby.ts";
import { mainButton } from "./main-button.ts";
import { opens, toBoard } from "./panels.ts";
import { celebrationOf, resultOf } from "./result.ts";
import { fates } from "./standings.ts";
import type { View } from "./view.ts";
import { button, tool } from "./widgets.ts";

function pauseCard(view: View) {
  const { texts } = view.model;
  return html`<h2>${texts.paused}</h2>
    <div class="row">
      ${mainButton(view)}
      ${button(texts.newGame, () => view.actions.renew(), { icon: "renew", look: "stacked" })}
      ${button(texts.leave, opens(view, view.model.menu), { icon: "modes", look: "stacked" })}
    </div>`;
}

function roundCard(view: View, shown: MultiplayerGame) {
  const next = toBoard(view, () => view.actions.perform("confirm"));
  return html`<h2>${roundVerdict(shown)}</h2>
    ${fates(view.model, shown)}
    ${view.model.status?.hasPeople ? button(shown.texts.multiplayer.nextRound, next, { look: "primary" }) : ""}`;
}

function invitation(view: View, game: Summary) {
  const { model, actions } = view;
  const { texts, code = "" } = model;
  const [canRace, raceLine] = [
    isForScore(game) && mayRace(model, code),
    game.rivals ? texts.multiplayer.raceLine : texts.raceLine,
  ];
  const choice = (name: Icon, label: string, line: string, look: string, act: () => void) =>
    html`<button class="way ${look}" part="button" @click=${toBoard(view, act)}>
      ${icon(name)}<span>${label}<small>${line}</small></span>
    </button>`;
  return html`<h2>
      <bdi>${credit(texts, game, model.sender, model.isOwnCode)}</bdi>
      <small>${particulars(texts, game)}</small>
      ${game.assisted ? html`<small>${texts.assistedReplay}</small>` : ""}
    </h2>
    ${canRace ? choice("flag", texts.race, raceLine, "primary", () => actions.race(code)) : ""}
    ${model.challenge ? choice("flag", texts.challenge.take, texts.raceLine, "", actions.playFixed) : ""}
    ${choice("film", texts.watch, texts.watchLine, canRace ? "" : "primary", () => actions.send("start"))}
    ${tool("close", texts.closeReplay, toBoard(view, actions.returnToPlay))}`;
}

export function card(view: View) {
  const { status, result, card } = view.model;
  if (!status || !card) return "";
  // It keeps away from the head, which is what the player needs to see.
  const side = status.showing.headDepth < 0.55 ? "low" : "high";
  const within = (look: string, content: unknown) =>
    html`<div class="card ${look} ${side}" part="card">${content}</div>`;
  const shown = multiplayerOn(view.model);
  switch (card) {
    case "players":
      return shown && html`<div class="card players" part="card">${playersCard(view, shown)}</div>`;
    case "round":
      return shown && within("round", roundCard(view, shown));
    case "countdown":
      return html`<div class="countdown" aria-hidden="true">${status.countdown}</div>`;
    case "paused":
      return within("paused", pauseCard(view));
    case "invitation":
      return status.recorded && within("invitation", invitation(view, status.recorded));
    case "result":
      return (
        result &&
        within(
          `result ${result.role} ${celebrationOf(result) ?? ""} ${result.rating ? "rated" : ""}`,
          resultOf(view, result),
        )
      );
  }
}
