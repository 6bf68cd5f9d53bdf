import { followChoice } from "../../core/actions/choices.ts";
import { changeScreen } from "../../core/actions/screens.ts";
import type { Model } from "../../core/model/index.ts";
import {
  drawTwists,
  type Mix,
  type Options,
  type Twist,
  toggled,
  unsuitedTwists,
} from "../../engine/index.ts";

/** What the player last did in the picker, which it then explains. */
export type TwistPick =
  { added: Twist; replaced: Twist[] } | { takenOff: Twist } | { mix: Mix["name"] };

declare module "../../core/model/screens.ts" {
  interface Screens {
    twists: { pick?: TwistPick | undefined };
  }
}

/** A new game with these. */
export function chooseRules(model: Model, rules: Options, pick?: TwistPick): void {
  model.chosen.choose(rules);
  followChoice(model);
  changeScreen(model, { name: "twists", pick });
}

export function pickTwist(model: Model, twist: Twist): void {
  const isAdded = !model.chosen.twists.includes(twist);
  model.chosen.leavePreset(true);
  const others = model.chosen.twists.filter((other) => other !== twist);
  const twists = isAdded ? toggled(others, twist) : others;
  const replaced = others.filter((other) => !twists.includes(other));
  chooseRules(model, { twists }, isAdded ? { added: twist, replaced } : { takenOff: twist });
}

export function surprise(model: Model): void {
  const { mode, twists } = model.chosen;
  chooseRules(model, { twists: drawTwists([...twists, ...unsuitedTwists(mode)]) });
}
