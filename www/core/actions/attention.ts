// The one policy for when the game has the keys and when it runs.
//
// It has the keys while focus is in it, the reader has turned to it, and the board is seen; a panel
// needs only to be partly in view. The reader turns to it by clicking, tapping or tabbing into the
// game, though not by working a switch such as Mute, and turns away by scrolling the page.
//
// The player's game runs only while the board is seen, and a watched one while any of it shows.
// Losing focus or sight, or any jolt, pauses; only the player or the page resumes. The match then
// gives a countdown, since it was sent `interrupt`.

import type { FocusPlace, Model, ReadonlyModel, Sight } from "../model/index.ts";
import { announce, announcePosition } from "./announcements.ts";
import { send } from "./board.ts";
import { findBest } from "./results.ts";
import { makeLatest } from "./saved-games.ts";

const isEnough = (sight: Sight, needsAll: boolean) =>
  sight === "seen" || (sight === "partly" && !needsAll);

export const isInSight = ({ attention: { sight }, screen, fault }: ReadonlyModel) =>
  sight === "unknown" || isEnough(sight, !(screen || fault));

export const hasKeys = (model: ReadonlyModel) => model.attention.isEngaged && isInSight(model);

export const mayRun = ({ attention, status }: ReadonlyModel) =>
  isEnough(attention.sight, !!status?.hasPeople);

/** Something took the player's eyes or hands: the phone turned, or full screen ended. */
export const interrupt = (model: Model) => send(model, "interrupt");

/** Meanwhile a day may have passed, or another tab have set a record. */
function comeBack(model: Model): void {
  if (model.hasEngine) model.profile.collect();
  send(model, "wake");
  findBest(model);
}

export function setSight(model: Model, sight: Sight): void {
  const couldRun = mayRun(model);
  model.attention.sight = sight;
  if (couldRun && !mayRun(model)) interrupt(model);
  if (!couldRun && mayRun(model)) comeBack(model);
}

export function engage(model: Model): void {
  model.attention.isEngaged = true;
}

/** The page has been scrolled. A snake that still runs needs its keys, as does a game with no page around it. */
export function turnAway(model: Model): void {
  if (!model.isSteering && !model.device.ownsScreen) model.attention.isEngaged = false;
}

export function setFocus(model: Model, place: FocusPlace): void {
  const hadFocus = model.hasFocus;
  model.attention.focus = place;
  if (hadFocus && !model.hasFocus) interrupt(model);
  if (!hadFocus && model.hasFocus) {
    comeBack(model);
    announcePosition(model);
  }
}

/** Takes the connected gamepads' names, each in its place. One that has gone pauses the game. */
export function setGamepads(model: Model, names: (string | undefined)[]): void {
  if (!model.gamepads.follow(names) || !model.isSteering) return;
  interrupt(model);
  model.gamepads.hasLostOne = true;
  announce(model, model.texts.padLost);
}

/** The page is being closed or reloaded. */
export function leavePage(model: Model): void {
  interrupt(model);
  // A tab that closed as it wrote has sent no news.
  if (model.currentSave) model.profile.collect();
  makeLatest(model);
}

/** The element has been taken out of the page. */
export function depart(model: Model): void {
  model.attention.sight = "hidden";
  model.attention.focus = "outside";
  interrupt(model);
}
