// What a game that a person has finished adds to their record.

import { storeRecords } from "../../core/actions/storing.ts";
import type { Model, ReadonlyModel, Result } from "../../core/model/index.ts";
import {
  type Achievement,
  achievementsIn,
  earnedAchievements,
  faultIn,
  openCode,
  twistsAmong,
} from "../../engine/index.ts";
import { takeUnjudged } from "../../storage/unjudged.ts";
import { medalsWon } from "../daily/record.ts";
import { ALL_STAGES, starsOf } from "../journey/progress.ts";

declare module "../../core/model/parts.ts" {
  interface Result {
    /** Those that it has brought. */
    achievements?: Achievement[];
  }
}

/** For each element, the codes of finished games that are too long to be judged at once. */
const unjudged = new WeakMap<Model, string[]>();

export const hasAchievement = ({ profile }: ReadonlyModel, achievement: Achievement) =>
  !!profile.achievements.get(achievement);

/** Stores and returns those that are new. */
function award(model: Model, earned: Achievement[]): Achievement[] {
  const fresh = earned.filter((achievement) => !hasAchievement(model, achievement));
  const write = (name: Achievement) => model.profile.achievements.write(name, { at: Date.now() });
  storeRecords(model, fresh.map(write));
  return fresh;
}

/** Those that the record as a whole is good for. */
export function awardAchievements(model: Model, hasWonRace = false): Achievement[] {
  const modes = model.profile.modes.entries();
  const soFar = {
    stars: ALL_STAGES.map((stage) => starsOf(model, stage) ?? 0),
    medal: Math.max(0, ...new Set(medalsWon(model))),
    modes: modes.length,
    twists: twistsAmong(modes.flatMap(([, { twists }]) => twists)).length,
    hasWonRace,
  };
  return award(model, earnedAchievements(soFar));
}

const judge = (model: Model, code: string) =>
  faultIn(code) ? [] : award(model, achievementsIn(code));

/** Judges those whose codes have now been played through, and any that ended before this had come. */
export function judgeWaitingGames(model: Model): void {
  const early = model.page.isTrial ? [] : takeUnjudged();
  if (early.length) awardAchievements(model);
  const waiting = [...early, ...(unjudged.get(model) ?? [])].filter((code) => {
    if (!openCode(code)) return true;
    const [earned, { result }] = [judge(model, code), model];
    if (result?.code === code)
      model.result = { ...result, achievements: [...(result.achievements ?? []), ...earned] };
    return false;
  });
  unjudged.set(model, waiting);
}

/** Returns the achievements that a game has brought. */
export function earn(model: Model, { code, race }: Result): Achievement[] {
  const earned = awardAchievements(model, race?.verdict === "won");
  if (!code) return earned;
  if (openCode(code)) return [...earned, ...judge(model, code)];
  unjudged.set(model, [...(unjudged.get(model) ?? []), code]);
  return earned;
}
