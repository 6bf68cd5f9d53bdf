import { followChoice } from "../../core/actions/choices.ts";
import { play } from "../../core/actions/games.ts";
import type { Model } from "../../core/model/index.ts";

/** The game for a small child. */
export function playForKids(model: Model): void {
  model.chosen.choosePreset("kids");
  play(model);
}

export function leaveKids(model: Model): void {
  model.chosen.leaveKids();
  followChoice(model);
}
