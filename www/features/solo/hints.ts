// What is said under the board, and to a screen reader, in play.

import type { ReadonlyModel } from "../../core/model/index.ts";
import { explainedTwists, hasMoreRules, playersEvents } from "../../core/queries/board.ts";
import { namedTally, numberOf, scoreAndTime } from "../../core/queries/figures.ts";
import { boardHint, playerHint } from "../../core/queries/hints.ts";
import { nameOfTwists } from "../../core/queries/rule-names.ts";
import { ghostName, otherDay } from "../../core/queries/verdicts.ts";
import { joined, type Line } from "../../core/text/index.ts";
import { type Change, hasEnded, type Status, type Summary } from "../../engine/index.ts";
import { latestSplit } from "./splits.ts";
import { wordsFor } from "./words.ts";

/** Some twists in force have no rule beside the board. */
export const needsNames = (model: ReadonlyModel, { twists }: Summary) =>
  !hasMoreRules(model) && explainedTwists(model).length < twists.length;

/** Beside the rules of twists, a line that came and went would resize the board in play. */
export const hasRoomForHint = (model: ReadonlyModel) =>
  !explainedTwists(model).length && !boardHint(model);

function context(model: ReadonlyModel, { game, recorded }: Status, own?: string): Line {
  const { texts } = model;
  const words = wordsFor(texts);
  const split = !game.assisted && !hasEnded(game) && latestSplit(model);
  if (split) return split;
  if (recorded) {
    const ghost =
      recorded.assisted && !game.rivals ? words.assistedGhost : ghostName(texts, recorded);
    return joined([ghost, scoreAndTime(texts, recorded), otherDay(texts, game)]);
  }
  if (own !== undefined) return own;
  if (game.phase === "ready" && game.steps && game.progress?.kind === "maze")
    return words.mazeReady(numberOf(game));
  if (game.assisted && !hasEnded(game)) return texts.unranked;
  if (needsNames(model, game)) return nameOfTwists(texts, game.twists);
  // Under the rules of all its twists, a run's goal keeps the line for its splits.
  return game.twists.length && game.goal && texts.goalOf(game.goal);
}

/** A family's `own` line gives way only to a split or a race. */
export const soloLines = (model: ReadonlyModel, status: Status, own?: string): Line[] => [
  context(model, status, own),
  hasRoomForHint(model) && playerHint(model, status),
];

export function soloNews(model: ReadonlyModel, change: Change): Line {
  const { game, splits } = change.status;
  const happened = (kind: string) => playersEvents(change).some((event) => event.kind === kind);
  if (happened("cleared")) return wordsFor(model).mazeReady(numberOf(game));
  if (happened("ate") && splits.at(-1)?.ms === game.elapsedMs) return latestSplit(model);
  const hasScored = ["ate", "caught", "felled"].some(happened) && !model.isShared;
  return hasScored && namedTally(model.texts, game);
}
