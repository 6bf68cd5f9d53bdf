// The one policy for when the game has the keys and when it runs.
//
// It has the keys while focus is in it and the board is seen; a panel needs only to be partly in
// view. The player's game runs only while the board is seen, and a watched one while any of it
// shows. Losing focus or sight, or any jolt, pauses; only the player or the page resumes.
import { announcePosition } from "./announcements.ts";
import { send } from "./match.ts";
import type { Model, ReadonlyModel } from "./model.ts";
import { findBest } from "./records.ts";
import { makeLatest } from "./saved-games.ts";
import type { FocusPlace, Sight } from "./surroundings.ts";

const isEnough = (sight: Sight, needsAll: boolean) =>
  sight === "seen" || (sight === "partly" && !needsAll);

export const hasKeys = ({ sight, sheet, fault }: ReadonlyModel) =>
  sight === "unknown" || isEnough(sight, !(sheet || fault));

export const mayRun = ({ sight, status }: ReadonlyModel) => isEnough(sight, !!status?.hasPeople);

/** Something took the player's eyes or hands: the phone turned, or full screen ended. */
export const interrupt = (model: Model) => send(model, "interrupt");

/** Meanwhile a day may have passed, or another tab have set a record. */
function comeBack(model: Model): void {
  send(model, "wake");
  findBest(model);
}

export function setSight(model: Model, sight: Sight): void {
  const couldRun = mayRun(model);
  model.sight = sight;
  if (couldRun && !mayRun(model)) interrupt(model);
  if (!couldRun && mayRun(model)) comeBack(model);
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
  makeLatest(model);
}

/** The element has been taken out of the page. */
export function depart(model: Model): void {
  model.sight = "hidden";
  model.focus = "outside";
  interrupt(model);
}
