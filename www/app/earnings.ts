// What a game that a person has finished adds to their progress.

import { earnedFeats, type Feat, twistsAmong } from "../engine/index.ts";
import { feats, NO_GAMES, quests, stages, tallies } from "../storage/progress.ts";
import type { Write } from "../storage/record-store.ts";
import type { Model, Result } from "./model.ts";
import { allStages, hasFeat, hasStageAfter, medalsWon, starsOf, totals } from "./progress.ts";
import { storeRecords, storeSetting } from "./storing.ts";

function count({ mode, phase, eaten, elapsedMs, length, twists }: Result): Write[] {
  const old = tallies.get(mode) ?? NO_GAMES;
  return tallies.merge(mode, {
    games: old.games + 1,
    wins: old.wins + Number(phase === "won"),
    foods: old.foods + eaten,
    ms: old.ms + elapsedMs,
    longest: length,
    twists: eaten ? twists : [],
  });
}

/** A quest, like a daily game, needs a meal to count for its day. */
function rate({ rating, stage, date, eaten }: Result, begunOn: string): Write[] {
  if (!rating || !eaten) return [];
  if (date) return quests.merge(date, { medal: rating.stars, onTime: date === begunOn });
  return rating.stars ? stages.merge(`${stage}`, { stars: rating.stars }) : [];
}

/** Stores and returns those that are new. Without a result, only the record is judged. */
export function awardFeats(model: Model, result?: Result): Feat[] {
  const earned = earnedFeats(result?.code, {
    stars: allStages().map((stage) => starsOf(stage) ?? 0),
    medal: Math.max(0, ...new Set(medalsWon())),
    modes: tallies.entries().length,
    twists: twistsAmong(totals().twists).length,
    hasWonRace: result?.race?.verdict === "won",
  }).filter((feat) => !hasFeat(feat));
  storeRecords(
    model,
    earned.flatMap((feat) => feats.merge(feat, { at: Date.now() })),
  );
  return earned;
}

/** A later visit goes on from the next stage, while a retry is still of this one. */
function moveOn(model: Model, { mode, phase, stage, race }: Result): void {
  if (mode !== "journey" || phase !== "won" || race || !stage) return;
  if (!hasStageAfter(stage)) return;
  storeSetting(model, "stage", stage + 1);
  model.settings.assume("stage", stage);
}

/** Returns the achievements that it has brought. */
export function earn(model: Model, result: Result, begunOn: string): Feat[] {
  storeRecords(model, [...rate(result, begunOn), ...count(result)]);
  moveOn(model, result);
  return awardFeats(model, result);
}
