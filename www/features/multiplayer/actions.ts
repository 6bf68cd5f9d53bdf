import { perform } from "../../core/actions/commands.ts";
import { play, playChosen } from "../../core/actions/games.ts";
import { openScreen } from "../../core/actions/screens.ts";
import type { Model } from "../../core/model/index.ts";

/** The lobby shows the seats of the game on the board, which must then be the chosen one. */
export function openLobby(model: Model): void {
  const { status, chosen } = model;
  const isOwn = status?.role === "own" && !status.race && status.game.mode === chosen.mode;
  if (!isOwn) playChosen(model);
  openScreen(model, "lobby");
}

/** Closes any menu on the chosen game, and counts it in. */
export function startChosen(model: Model): void {
  play(model);
  if (model.status?.hasPeople) perform(model, "confirm");
}

export function seatPad(model: Model, seat: number, place: number | undefined): void {
  model.gamepads.give(seat, place);
}
