// How a run to a goal stands against another at each of its splits.
import { recordedIn, type Split } from "../engine/index.ts";
import type { Score } from "../storage/scores.ts";
import { runTime, timeGap } from "../text/clock.ts";
import type { ReadonlyModel } from "./model.ts";
import { isSamePace } from "./provenance.ts";

/** Each split with the ghost's time at it in a race, and otherwise that of the player's best run. */
export function splitsOf({ status, code }: ReadonlyModel, own: Split[], best: Score | undefined) {
  const ghost = status?.race && code ? recordedIn(code) : undefined;
  const isComparable = status && ghost && isSamePace(status.game, ghost.game);
  const rival = status?.race ? (isComparable ? ghost.splits : []) : best?.run?.splits;
  return own.map((split) => ({
    ...split,
    bestMs: rival?.find(({ foods }) => foods === split.foods)?.ms,
  }));
}

export function latestSplit(model: ReadonlyModel): string | undefined {
  const { status, fastest, texts } = model;
  const [split] = splitsOf(model, status?.splits.slice(-1) ?? [], fastest);
  if (!split) return undefined;
  const { foods, ms, bestMs } = split;
  const gap = bestMs === undefined ? "" : ` (${timeGap(ms, bestMs)})`;
  return `${texts.foodCount(foods)} · ${runTime(ms)}${gap}`;
}
