// The cards before a game, and after a round.

import { perform } from "../../core/actions/commands.ts";
import type { Card, ReadonlyModel, View } from "../../core/model/index.ts";
import { cardBox, opens, toBoard } from "../../core/views/panels.ts";
import { hasEnded, isUnplayed, type Status } from "../../engine/index.ts";
import { button, html } from "../../ui/index.ts";
import { seatRow } from "./lobby.ts";
import { roundVerdict, type Shown, shownOf } from "./seats.ts";
import { fates } from "./standings.ts";
import { wordsFor } from "./words.ts";

function playersCard(view: View, shown: Shown) {
  const { model } = view;
  const [{ texts, scoreboard }, words] = [shown, wordsFor(model)];
  // In an arena the rivals are too many to list, and the ranking has them.
  const listed = scoreboard.standings.filter(({ rival }) => scoreboard.round || !rival);
  const hasLobby = model.isShared || !model.embedding.isFixed;
  const content = html`<ul class="seats" aria-label=${words.lobby}>${listed.map((standing) => seatRow(model, shown, standing))}</ul>
    <div class="row">
      ${button(texts.start, toBoard(view, perform, "confirm"), { icon: "play", look: "primary" })}
      ${hasLobby ? button(words.change, opens(view, "lobby"), { icon: "people" }) : ""}
    </div>`;
  return cardBox(model, "players short", content);
}

function roundCard(view: View, shown: Shown) {
  const { model } = view;
  const next = toBoard(view, perform, "confirm");
  const content = html`<h2>${roundVerdict(shown)}</h2>
    ${fates(model, shown)}
    ${model.status?.hasPeople && !shown.scoreboard.cast ? button(wordsFor(model).nextRound, next, { look: "primary" }) : ""}`;
  return cardBox(model, "round short", content, model.measures.cards !== "on-board");
}

export function multiplayerCard({ texts }: ReadonlyModel, status: Status): Card | undefined {
  const { game, scoreboard, hasPeople, hasRunOut } = status;
  if (hasPeople && isUnplayed(game) && !scoreboard?.cast && (scoreboard?.round || game.players > 1))
    return { name: "players", content: (view) => playersCard(view, shownOf(texts, status)) };
  if (scoreboard?.isRoundOver && !hasEnded(game) && !hasRunOut)
    return { name: "round", content: (view) => roundCard(view, shownOf(texts, status)) };
  return undefined;
}
