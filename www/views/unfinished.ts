// The part of the menu that offers each unfinished game.
import { html } from "lit/html.js";
import { scoreAndTime } from "../app/figures.ts";
import type { SavedGame } from "../app/model.ts";
import { paceOf } from "../app/provenance.ts";
import { gamesOnOffer } from "../app/saved-games.ts";
import { gameRules } from "../app/verdicts.ts";
import { type Recorded, takes } from "../engine/index.ts";
import { icon } from "./icons.ts";
import { toBoard } from "./panels.ts";
import type { View } from "./view.ts";
import { tool } from "./widgets.ts";

/** Older ones come into the list as these leave it. */
const MOST_ON_OFFER = 12;

function offer(view: View, saved: SavedGame & Recorded) {
  const { model, actions } = view;
  const { texts } = model;
  const { game } = saved;
  const [mode = ""] = texts.modes[game.mode];
  const name = saved.save.ghost ? texts.aRace(mode) : mode;
  const isDropped = model.dropped?.id === saved.id;
  const details = [
    scoreAndTime(texts, game),
    takes(game.mode, "cols") && `${game.cols}\xa0×\xa0${game.rows}`,
    ...gameRules(texts, { ...game, goal: null }),
    game.date,
    paceOf(texts, game),
    game.assisted && texts.withAutopilot,
  ];
  return html`<li class="row ${isDropped ? "dropped" : ""}">
    <button @click=${toBoard(view, () => actions.resume(saved))}>
      ${icon(isDropped ? "undo" : "play")}
      <span>
        ${isDropped ? texts.bringBack(name) : texts.continueGame(name)}
        <small>${details.filter(Boolean).join(" · ")}</small>
      </span>
    </button>
    ${isDropped ? "" : tool("close", texts.discard(name), () => actions.discard(saved))}
  </li>`;
}

export function unfinishedList(view: View) {
  const offers = [];
  for (const saved of gamesOnOffer(view.model)) {
    if (offers.push(offer(view, saved)) === MOST_ON_OFFER) break;
  }
  if (!offers.length) return "";
  return html`<ul class="unfinished" aria-label=${view.model.texts.unfinished}>${offers}</ul>`;
}
