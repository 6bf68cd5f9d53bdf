// Choosing who plays a duel or an arena, and with which gamepad.

import { factsOf, type Multiplayer, nearestRivals } from "../engine/index.ts";
import type { Mode } from "../public/engine";
import { announce } from "./announcements.ts";
import { interrupt } from "./attention.ts";
import { perform } from "./commands.ts";
import { choose, play, playChosen } from "./games.ts";
import { openSheet } from "./menus.ts";
import type { Model, ReadonlyModel } from "./model.ts";
import { storeSetting } from "./storing.ts";

export const MOST_PLAYERS = 4;

/** A mode for one snake has none, and stands for the arena's. */
const usualMultiplayer = (mode: Mode) =>
  (factsOf(mode).multiplayer ?? factsOf("arena").multiplayer) as Multiplayer;

/** That of the chosen mode, as the engine has taken it. */
export function chosenMultiplayer({
  chosenMode,
  chosenOptions,
  settings,
}: ReadonlyModel): Multiplayer {
  const isTaken = chosenOptions.players !== undefined;
  const stored = isTaken ? settings.get(`company:${chosenMode}`) : undefined;
  return stored ?? usualMultiplayer(chosenMode);
}

/** A player who joins takes a rival's seat, and one who leaves gives it to a rival if need be. */
export function chooseMultiplayer(model: Model, change: Partial<Multiplayer>): void {
  const old = chosenMultiplayer(model);
  const { players = old.players } = change;
  const wanted = change.rivals ?? old.rivals - Math.max(players - old.players, 0);
  const rivals = nearestRivals(model.chosenMode, players, wanted);
  choose(model, `company:${model.chosenMode}`, { ...old, ...change, rivals });
}

/** The lobby shows the seats of the game on the board, which must then be the chosen one. */
export function openLobby(model: Model): void {
  const { status, chosenMode } = model;
  const isOwn = status?.role === "own" && !status.race && status.game.mode === chosenMode;
  if (!isOwn) playChosen(model);
  openSheet(model, "lobby");
}

/** Closes any menu on the chosen game, and counts it in. */
export function startChosen(model: Model): void {
  play(model);
  if (model.status?.hasPeople) perform(model, "confirm");
}

/** The plain arena, at the skill and the speed that the player last chose for it. */
export function playArena(model: Model): void {
  storeSetting(model, "preset", "arena");
  startChosen(model);
}

/**
 * Takes the connected gamepads' names, each in its place. One that comes back takes its own seat,
 * and one that is new the first without a gamepad. One that has gone pauses the game.
 */
export function setPads(model: Model, names: (string | undefined)[]): void {
  const { pads, padSeats } = model;
  const gone = [...pads.keys()].filter((place) => names[place] === undefined);
  for (const place of gone) {
    padSeats.set(place, { name: padSeats.get(place)?.name ?? "", seat: pads.get(place) });
    pads.delete(place);
  }
  for (const [place, name] of names.entries()) {
    if (name === undefined || pads.has(place)) continue;
    // The browser may have given it another place.
    const away = [place, ...padSeats.keys()].filter(
      (old) => !pads.has(old) && padSeats.get(old)?.name === name,
    );
    const seats = [...away.map((old) => padSeats.get(old)?.seat), ...Array(MOST_PLAYERS).keys()];
    const seat = seats.find((free) => free !== undefined && ![...pads.values()].includes(free));
    padSeats.delete(away[0] ?? place);
    padSeats.set(place, { name, seat });
    pads.set(place, seat);
    model.hasLostPad = false;
  }
  if (gone.length && model.isSteering) {
    interrupt(model);
    model.hasLostPad = true;
    announce(model, model.texts.multiplayer.padLost);
  }
}

/** Gives a seat this gamepad, or none. Whoever had it gets the one that this seat had. */
export function seatPad({ pads }: Model, seat: number, place: number | undefined): void {
  const from = place === undefined ? undefined : pads.get(place);
  for (const [other, owner] of pads) if (owner === seat) pads.set(other, from);
  if (place !== undefined) pads.set(place, seat);
}
