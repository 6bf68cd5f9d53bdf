// The one policy for when the game has the keys and when it runs.
//
// It has the keys while focus is in it, the reader has turned to it, and the board is seen; a panel
// needs only to be partly in view. The reader turns to it by clicking, tapping or tabbing into the
// game, though not by working a switch such as Mute, and turns away by scrolling the page.
//
// The player's game runs only while the board is seen, and a watched one while any of it shows.
// Losing focus or sight, or any jolt, pauses; only the player or the page resumes.
import { profile } from "../storage/profile.ts";
import { announcePosition } from "./announcements.ts";
import { send } from "./match.ts";
import type { Model, ReadonlyModel } from "./model.ts";
import { findBest } from "./records.ts";
import { makeLatest } from "./saved-games.ts";
import type { FocusPlace, Sight } from "./surroundings.ts";

const isEnough = (sight: Sight, needsAll: boolean) =>
  sight === "seen" || (sight === "partly" && !needsAll);

export const isInSight = ({ sight, sheet, fault }: ReadonlyModel) =>
  sight === "unknown" || isEnough(sight, !(sheet || fault));

export const hasKeys = (model: ReadonlyModel) => model.isEngaged && isInSight(model);

export const mayRun = ({ sight, status }: ReadonlyModel) => isEnough(sight, !!status?.hasPeople);

/** Something took the player's eyes or hands: the phone turned, or full screen ended. */
export const interrupt = (model: Model) => send(model, "interrupt");

/** Meanwhile a day may have passed, or a tab of an earlier release have set a record. */
function comeBack(model: Model): void {
  if (model.hasEngine) profile.collect();
  send(model, "wake");
  findBest(model);
}

export function setSight(model: Model, sight: Sight): void {
  const couldRun = mayRun(model);
  model.sight = sight;
  if (couldRun && !mayRun(model)) interrupt(model);
  if (!couldRun && mayRun(model)) comeBack(model);
}

export function engage(model: Model): void {
  model.isEngaged = true;
}

/** The page has been scrolled. A snake that still runs needs its keys, as does a game with no page around it. */
export function turnAway(model: Model): void {
  if (!model.isSteering && !model.device.ownsScreen) model.isEngaged = false;
}

export function setFocus(model: Model, place: FocusPlace): void {
  const hadFocus = model.hasFocus;
  model.focus = place;
  if (hadFocus && !model.hasFocus) interrupt(model);
  if (!hadFocus && model.hasFocus) {
    comeBack(model);
    announcePosition(model);
  }
}

/** The page is being closed or reloaded. */
export function leavePage(model: Model): void {
  interrupt(model);
  // A tab that closed as it wrote has sent no news.
  if (model.held) profile.collect();
  makeLatest(model);
}

/** The element has been taken out of the page. */
export function depart(model: Model): void {
  model.sight = "hidden";
  model.focus = "outside";
  interrupt(model);
}
