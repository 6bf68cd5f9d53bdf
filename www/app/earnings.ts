// What a game that a person has finished adds to their progress.

import {
  type Achievement,
  earnedAchievements,
  faultIn,
  openCode,
  twistsAmong,
  withPlaythrough,
} from "../engine/index.ts";
import type { Write } from "../storage/kind.ts";
import { achievements, games, playedModes, quests, stages } from "../storage/profile.ts";
import type { Held, Model, Result } from "./model.ts";
import { allStages, hasAchievement, hasStageAfter, medalsWon, starsOf } from "./progress.ts";
import { storeRecords, storeSetting } from "./storing.ts";

function count(result: Result, game: string): Write[] {
  const { mode, phase, players, eaten, elapsedMs: ms, longest, twists } = result;
  // Where people play each other, the record cannot tell which of them it belongs to.
  const isWon = phase === "won" && players === 1;
  return [
    games.write(game, { mode, isWon, foods: eaten, ms }),
    playedModes.write(mode, { longest, twists: eaten ? twists : [] }),
  ];
}

/** A quest, like a daily game, needs a meal to count for its day. */
function rate({ rating, stage, date, eaten }: Result, begunOn: string): Write[] {
  if (!rating || !eaten) return [];
  if (date) return [quests.write(date, { medal: rating.stars, onTime: date === begunOn })];
  return rating.stars ? [stages.write(`${stage}`, { stars: rating.stars })] : [];
}

/** Stores and returns those that are new. */
function award(model: Model, earned: Achievement[]): Achievement[] {
  const fresh = earned.filter((achievement) => !hasAchievement(achievement));
  storeRecords(
    model,
    fresh.map((achievement) => achievements.write(achievement, { at: Date.now() })),
  );
  return fresh;
}

/** Those that the record as a whole is good for. */
export function awardAchievements(model: Model, hasWonRace = false): Achievement[] {
  const modes = playedModes.entries();
  const soFar = {
    stars: allStages().map((stage) => starsOf(stage) ?? 0),
    medal: Math.max(0, ...new Set(medalsWon())),
    modes: modes.length,
    twists: twistsAmong(modes.flatMap(([, { twists }]) => twists)).length,
    hasWonRace,
  };
  return award(model, earnedAchievements(soFar));
}

const judge = (model: Model, code: string) =>
  faultIn(code)
    ? []
    : award(
        model,
        withPlaythrough(code, (played) => played.achievements()),
      );

/** Judges the long games whose codes have now been played through. */
export function judgeGames(model: Model): void {
  model.unjudged = model.unjudged.filter((code) => {
    if (!openCode(code)) return true;
    const [earned, { result }] = [judge(model, code), model];
    if (result?.code === code)
      model.result = { ...result, achievements: [...(result.achievements ?? []), ...earned] };
    return false;
  });
}

/** A later visit goes on from the next stage, while a retry is still of this one. */
function moveOn(model: Model, { mode, phase, stage, race }: Result): void {
  if (mode !== "journey" || phase !== "won" || race || !stage) return;
  if (!hasStageAfter(stage)) return;
  storeSetting(model, "stage", stage + 1);
  model.settings.assume("stage", stage);
}

/** Returns the achievements that it has brought. */
export function earn(model: Model, result: Result, { game, begunOn }: Held): Achievement[] {
  storeRecords(model, [...rate(result, begunOn), ...count(result, game)]);
  moveOn(model, result);
  const earned = awardAchievements(model, result.race?.verdict === "won");
  const { code } = result;
  if (!code) return earned;
  if (openCode(code)) return [...earned, ...judge(model, code)];
  model.unjudged.push(code);
  return earned;
}
