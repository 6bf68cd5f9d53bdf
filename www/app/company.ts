// Choosing who plays a duel or an arena, and with which gamepad.

import { type Company, factsOf, nearestRivals } from "../engine/index.ts";
import type { Mode } from "../public/engine";
import { announce } from "./announcements.ts";
import { interrupt } from "./attention.ts";
import { perform } from "./commands.ts";
import { choose, play, playChosen } from "./games.ts";
import { openSheet } from "./menus.ts";
import type { Model, ReadonlyModel } from "./model.ts";
import { storeSettings } from "./storing.ts";

export const MOST_PLAYERS = 4;

/** A mode for one snake has none, and stands for the arena's. */
const usualCompany = (mode: Mode) => (factsOf(mode).company ?? factsOf("arena").company) as Company;

/** That of the chosen mode, as the engine has taken it. */
export function chosenCompany({ chosenMode, chosenOptions, settings }: ReadonlyModel): Company {
  const isTaken = chosenOptions.players !== undefined;
  const stored = isTaken ? settings.get(`company:${chosenMode}`) : undefined;
  return stored ?? usualCompany(chosenMode);
}

/** A player who joins takes a rival's seat, and one who leaves gives it to a rival if need be. */
export function chooseCompany(model: Model, change: Partial<Company>): void {
  const old = chosenCompany(model);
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
export function playLineup(model: Model): void {
  play(model);
  if (model.status?.hasPeople) perform(model, "confirm");
}

/** The plain arena, at the skill and the speed that the player last chose for it. */
export function playArena(model: Model): void {
  const usual = usualCompany("arena");
  const company = { ...usual, skill: (model.settings.get("company:arena") ?? usual).skill };
  storeSettings(model, { mode: "arena", twists: [], seconds: 0, "company:arena": company });
  playLineup(model);
}

/** A gamepad that is new takes the first seat without one. One that has gone pauses the game. */
export function setPads(model: Model, places: number[]): void {
  const { pads } = model;
  const gone = [...pads.keys()].filter((place) => !places.includes(place));
  for (const place of gone) pads.delete(place);
  for (const place of places.filter((each) => !pads.has(each))) {
    const taken = [...pads.values()];
    pads.set(
      place,
      [...Array(MOST_PLAYERS).keys()].find((seat) => !taken.includes(seat)),
    );
    model.hasLostPad = false;
  }
  if (gone.length && model.isSteering) {
    interrupt(model);
    model.hasLostPad = true;
    announce(model, model.texts.company.padLost);
  }
}

/** Gives a seat this gamepad, or none. Whoever had it gets the one that this seat had. */
export function seatPad({ pads }: Model, seat: number, place: number | undefined): void {
  const from = place === undefined ? undefined : pads.get(place);
  for (const [other, owner] of pads) if (owner === seat) pads.set(other, from);
  if (place !== undefined) pads.set(place, seat);
}
