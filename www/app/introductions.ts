// A twist's rule stands beside the board for the first game that is played with it.
import type { Change } from "../engine/index.ts";
import type { Model } from "./model.ts";
import { storeSetting } from "./storing.ts";

export function introduceTwists(model: Model, { status, phaseBefore, headlines }: Change): void {
  const known = model.settings.get("knownTwists");
  const isNew = (twist: string) => !known.includes(twist);
  if (!phaseBefore) model.newTwists = status.game.twists.filter(isNew);
  const hasPlayed = headlines.includes("eat") || headlines.includes("end");
  const learnt = hasPlayed && status.role === "own" ? model.explainedTwists.filter(isNew) : [];
  if (learnt.length) storeSetting(model, "knownTwists", [...known, ...learnt]);
}
