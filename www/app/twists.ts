// Choosing twists, a goal and a time limit.
import {
  clashOf,
  drawTwists,
  factsOf,
  type Mix,
  type Summary,
  takes,
  toggled,
  twistsAmong,
  unsuitedTwists,
} from "../engine/index.ts";
import type { Twist } from "../public/engine";
import type { Values } from "../storage/setting-records.ts";
import { choose, play, playChosen } from "./games.ts";
import type { Model, ReadonlyModel } from "./model.ts";
import { setGamesAside } from "./saved-games.ts";
import { storeSettings } from "./storing.ts";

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
  const picked = pickedTwists(model);
  const replaced = picked.filter((other) => clashOf(twist, other));
  const isAdded = !picked.includes(twist);
  chooseRules(model, { twists: toggled(picked, twist) });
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

export const isForKids = ({ mode, level, twists, goal }: Summary) =>
  mode === "classic" && level === 1 && `${twists}` === "gentle" && !goal;

/** Back from that game to the usual one. */
export function leaveGently(model: Model): void {
  // With no speed chosen, the engine gives the one that suits the device.
  model.settings.assume("level:classic", undefined);
  const level = model.chosenOptions.level ?? factsOf("classic").level ?? 1;
  chooseRules(model, { twists: [] });
  choose(model, "level:classic", level);
}

/** The game for a small child: the slowest, and nothing ends it but a full board. */
export function playGently(model: Model): void {
  const rules = { twists: ["gentle"], goal: 0, seconds: 0 };
  storeSettings(model, { mode: "classic", "level:classic": 1, ...rules });
  play(model);
}
