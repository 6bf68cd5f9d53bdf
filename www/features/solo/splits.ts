// How a run to a goal stands against another at each of its splits.

import type { Best, ReadonlyModel } from "../../core/model/index.ts";
import { runTime, timeGap } from "../../core/text/index.ts";
import type { Split } from "../../engine/index.ts";

/** Each split with the ghost's time at it in a race, and otherwise that of the player's best run. */
export function splitsOf({ status }: ReadonlyModel, own: Split[], best?: Best) {
  const others = status?.race?.splits ?? best?.fastest?.run?.splits;
  return own.map((split) => ({
    ...split,
    otherMs: others?.find(({ foods }) => foods === split.foods)?.ms,
  }));
}

export function latestSplit(model: ReadonlyModel): string | undefined {
  const [split] = splitsOf(model, model.status?.splits.slice(-1) ?? [], model.best);
  if (!split) return undefined;
  const { foods, ms, otherMs } = split;
  const gap = otherMs === undefined ? "" : ` (${timeGap(ms, otherMs)})`;
  return `${model.texts.foodCount(foods)} · ${runTime(ms)}${gap}`;
}
