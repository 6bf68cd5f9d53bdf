// What lies over the board before a game, and after a round.

import { html } from "lit/html.js";
import { perform } from "../../core/actions/commands.ts";
import type { Card } from "../../core/model/features.ts";
import type { ReadonlyModel, View } from "../../core/model/model.ts";
import { cardBox, opens, toBoard } from "../../core/views/panels.ts";
import type { Status } from "../../engine/index.ts";
import { hasEnded, isUnplayed } from "../../engine/index.ts";
import { button } from "../../ui/widgets.ts";
import { seatRow } from "./lobby.ts";
import type { Shown } from "./seats.ts";
import { roundVerdict, shownOf } from "./seats.ts";
import { fates } from "./standings.ts";
import { wordsFor } from "./words.ts";

function playersCard(view: View, shown: Shown) {
  const { model } = view;
  const [{ texts, scoreboard }, words] = [shown, wordsFor(model)];
  // In an arena the rivals are too many to list, and the ranking has them.
  const listed = scoreboard.standings.filter(({ rival }) => scoreboard.round || !rival);
  const hasLobby = model.isShared || !model.embedding.isFixed;
  return html`<div class="card players" part="card">
    <ul class="seats" aria-label=${words.lobby}>${listed.map((standing) => seatRow(model, shown, standing))}</ul>
    <div class="row">
      ${button(texts.start, toBoard(view, perform, "confirm"), { icon: "play", look: "primary" })}
      ${hasLobby ? button(words.lobby, opens(view, "lobby"), { icon: "people" }) : ""}
    </div>
  </div>`;
}

function roundCard(view: View, shown: Shown) {
  const { model } = view;
  const next = toBoard(view, perform, "confirm");
  const content = html`<h2>${roundVerdict(shown)}</h2>
    ${fates(model, shown)}
    ${model.status?.hasPeople ? button(wordsFor(model).nextRound, next, { look: "primary" }) : ""}`;
  return cardBox(model, "round", content);
}

export function multiplayerCard({ texts }: ReadonlyModel, status: Status): Card | undefined {
  const { game, scoreboard, hasPeople, hasRunOut } = status;
  if (hasPeople && isUnplayed(game) && (scoreboard?.round || game.players > 1))
    return { name: "players", content: (view) => playersCard(view, shownOf(texts, status)) };
  if (scoreboard?.isRoundOver && !hasEnded(game) && !hasRunOut)
    return { name: "round", content: (view) => roundCard(view, shownOf(texts, status)) };
  return undefined;
}
