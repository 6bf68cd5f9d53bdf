// The screen that offers each unfinished game.

import { discard, resume } from "../../core/actions/games.ts";
import { gamesOnOffer } from "../../core/actions/saved-games.ts";
import { familyOf, type View } from "../../core/model/index.ts";
import { scoreAndTime } from "../../core/queries/figures.ts";
import { paceOf } from "../../core/queries/provenance.ts";
import { gameRules } from "../../core/queries/rule-names.ts";
import { joined } from "../../core/text/index.ts";
import { toBoard } from "../../core/views/panels.ts";
import { type Recorded, takes } from "../../engine/index.ts";
import type { SavedGame } from "../../storage/profile.ts";
import { html, icon, tool } from "../../ui/index.ts";
import { wordsFor } from "./words.ts";

/** Older ones come into the list as these leave it. */
const MOST_ON_OFFER = 12;

function offer(view: View, saved: SavedGame & Recorded) {
  const { texts, dropped } = view.model;
  const [words, { game }] = [wordsFor(texts), saved];
  const title = familyOf(game.mode).title?.(texts, game);
  const mode = title || texts.modes[game.mode];
  const name = saved.save.ghost ? words.aRace(mode) : mode;
  const isDropped = dropped?.id === saved.id;
  const details = joined([
    scoreAndTime(texts, game),
    takes(game.mode, "cols") && `${game.cols}\xa0×\xa0${game.rows}`,
    // The tally has the goal.
    ...(title ? [] : [...gameRules(texts, { ...saved, game: { ...game, goal: null } }), game.date]),
    paceOf(texts, game),
    game.assisted && texts.withAutopilot,
  ]);
  return html`<li class="row ${isDropped ? "dropped" : ""}">
    <button @click=${toBoard(view, resume, saved)}>
      ${icon(isDropped ? "undo" : "play")}
      <span>
        ${isDropped ? texts.bringBack(name) : words.continueGame(name)}
        <small>${details}</small>
      </span>
    </button>
    ${isDropped ? "" : tool("bin", words.discard(name), () => view.run(discard, saved))}
  </li>`;
}

export function unfinishedList(view: View) {
  const offers = [];
  for (const saved of gamesOnOffer(view.model, view.model.dropped)) {
    if (offers.push(offer(view, saved)) === MOST_ON_OFFER) break;
  }
  return html`<div class="body">
    ${offers.length ? html`<ul class="unfinished" aria-labelledby="title">${offers}</ul>` : html`<p>${wordsFor(view.model).noneUnfinished}</p>`}
  </div>`;
}
