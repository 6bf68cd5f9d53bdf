// Choosing twists, a goal and a time limit.
import {
  clashOf,
  drawTwists,
  factsOf,
  type Mix,
  takes,
  toggled,
  twistsAmong,
  unsuitedTwists,
} from "../engine/index.ts";
import type { Twist } from "../public/engine";
import type { Values } from "../storage/setting-records.ts";
import { play, playChosen } from "./games.ts";
import type { Model, ReadonlyModel } from "./model.ts";
import { isForKids } from "./picks.ts";
import { setGamesAside } from "./saved-games.ts";
import { leavePreset, storeSetting, storeSettings } from "./storing.ts";

/** In a mode that takes none, what was picked for the others does not show. */
export const pickedTwists = ({ settings, chosenMode }: ReadonlyModel): Twist[] =>
  takes(chosenMode, "twists") ? twistsAmong(settings.get("twists")) : [];

/** A new game with these. A mode that takes none of them gives way to one that does. */
export function chooseRules(
  model: Model,
  rules: Partial<Pick<Values, "twists" | "goal" | "seconds">>,
): void {
  const isTaken = takes(model.chosenMode, "twists");
  const afresh = { mode: "classic", twists: [], goal: 0, seconds: 0 };
  storeSettings(model, isTaken ? rules : { ...afresh, ...rules });
  model.twistPick = undefined;
  playChosen(model);
  setGamesAside(model);
}

export function toggleTwist(model: Model, twist: Twist): void {
  const isAdded = !pickedTwists(model).includes(twist);
  leavePreset(model, true);
  const others = pickedTwists(model).filter((other) => other !== twist);
  const replaced = others.filter((other) => clashOf(twist, other));
  chooseRules(model, { twists: isAdded ? toggled(others, twist) : others });
  model.twistPick = isAdded ? { added: twist, replaced } : { takenOff: twist };
}

export function chooseMix(model: Model, { name, twists }: Mix): void {
  chooseRules(model, { twists });
  model.twistPick = { mix: name };
}

export function surprise(model: Model): void {
  const unsuited = unsuitedTwists(model.chosenMode);
  chooseRules(model, { twists: drawTwists([...pickedTwists(model), ...unsuited]) });
}

export function leaveGently(model: Model): void {
  leavePreset(model);
  playChosen(model);
  // An earlier release stored that game as the player's own, whose usual one is then all that is left.
  if (model.status && isForKids(model.status.game)) {
    // With no speed chosen, the engine gives the one that suits the device.
    model.settings.assume("level:classic", undefined);
    const level = model.chosenOptions.level ?? factsOf("classic").level ?? 1;
    storeSettings(model, { twists: [], "level:classic": level });
    playChosen(model);
  }
  setGamesAside(model);
}

/** The game for a small child. */
export function playGently(model: Model): void {
  storeSetting(model, "preset", "kids");
  play(model);
}
