// The engine's match on the board: commands go in, and its changes come out into the model.

import type { Change, Match, MatchCommand } from "../engine/index.ts";
import { isUnplayed } from "../engine/index.ts";
import { giveFeedback } from "./feedback.ts";
import { introduceTwists } from "./introductions.ts";
import type { Model } from "./model.ts";
import { findBest, keepRecords } from "./records.ts";
import { restoreIfMissing } from "./saved-games.ts";

/** Puts another match on the board. `code` is the one that it watches or races. */
export function showMatch(model: Model, match: Match, code?: string): void {
  // Pausing saves the game that is there.
  send(model, "pause");
  release(model);
  model.match = match;
  model.code = code;
  model.fault = undefined;
  if (model.bot !== undefined) send(model, { bot: true });
  send(model, { turnByTurn: model.settings.get("turnByTurn") });
}

export function release(model: Model): void {
  restoreIfMissing(model);
  model.match?.free();
  model.match = model.status = model.code = model.result = model.held = model.rival = undefined;
  model.isOwnCode = model.isInviting = false;
}

export function send(model: Model, command: MatchCommand): void {
  model.match?.send(command);
  catchUp(model);
}

/** Takes in whatever has happened in the match, by a command or as frames went by. */
export function catchUp(model: Model): void {
  for (const change of model.match?.takeChanges() ?? []) follow(model, change);
}

function follow(model: Model, change: Change): void {
  const { status, phaseBefore, headlines, state } = change;
  const countBefore = model.status?.countdown;
  model.status = status;
  if (model.isSteering) model.isEngaged = true;
  if (!isUnplayed(status.game)) model.isInviting = false;
  if (status.game.phase === "running" && phaseBefore !== "running") {
    model.result = model.sheet = undefined;
    model.warning.gameStarted();
  }
  if (!phaseBefore || status.game.phase === "running" || status.countdown) {
    model.botTrouble = undefined;
    model.hasLostPad = false;
  }
  keepRecords(model, change);
  introduceTwists(model, change);
  if (headlines.includes("end")) model.warning.gameEnded();
  if (!phaseBefore || headlines.includes("end")) findBest(model);
  giveFeedback(model, change, countBefore);
  const detail = state && { ...state, role: status.role };
  for (const name of headlines) model.outbox.events.push({ name: `snake-${name}`, detail });
}
