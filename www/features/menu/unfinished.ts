// The screen that offers each unfinished game.

import { discard, resume } from "../../core/actions/games.ts";
import { gamesOnOffer } from "../../core/actions/saved-games.ts";
import { familyOf, type ReadonlyModel, type View } from "../../core/model/index.ts";
import { scoreAndTime } from "../../core/queries/figures.ts";
import { paceOf } from "../../core/queries/provenance.ts";
import { gameRules } from "../../core/queries/rule-names.ts";
import { joined } from "../../core/text/index.ts";
import { toBoard } from "../../core/views/panels.ts";
import {
  hasFailed,
  hasPart,
  type Mode,
  partForCode,
  type Recorded,
  requestPart,
  takes,
} from "../../engine/index.ts";
import type { SavedGame } from "../../storage/profile.ts";
import { html, icon, tool } from "../../ui/index.ts";
import { wordsFor } from "./words.ts";

/** The games that cannot be read until a part has come, which this asks for. */
export function awaitedGames({ profile, embedding }: ReadonlyModel) {
  const awaited = profile.saves
    .onOffer(embedding.saveSlot)
    .map((saved) => ({ ...saved, part: partForCode(saved.save.code) }))
    .filter(({ part }) => !hasPart(part));
  for (const { part } of awaited) if (!hasFailed(part)) requestPart(part);
  return awaited;
}

/** Only its mode is known. Choosing it waits for the part, or says why that has not come. */
function awaitedOffer(view: View, saved: SavedGame, mode: Mode) {
  const { texts } = view.model;
  return html`<li class="row">
    <button @click=${toBoard(view, resume, saved)}>
      ${icon("play")}<span>${wordsFor(texts).continueGame(texts.modes[mode])}</span>
    </button>
  </li>`;
}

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
  const { model } = view;
  const offers = [...gamesOnOffer(model, model.dropped), ...awaitedGames(model)]
    .sort((a, b) => b.save.at - a.save.at)
    // A screen has all parts but those that are named after their mode.
    .map((saved) =>
      "part" in saved ? awaitedOffer(view, saved, saved.part as Mode) : offer(view, saved),
    );
  return html`<div class="body">
    ${offers.length ? html`<ul class="unfinished" aria-labelledby="title">${offers}</ul>` : html`<p>${wordsFor(view.model).noneUnfinished}</p>`}
  </div>`;
}
