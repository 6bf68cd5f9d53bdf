// What the stored progress amounts to.
import { type Achievement, catalogue, type SkinName } from "../engine/index.ts";
import { COUNTS, type Counts, carriedCounts } from "../storage/carried.ts";
import { EXTRA_SKINS } from "../storage/choices.ts";
import { achievements, carried, games, playedModes, quests, stages } from "../storage/profile.ts";

export const sum = (numbers: number[]) => numbers.reduce((total, number) => total + number, 0);

export const allStages = () => Array.from({ length: catalogue().stages }, (_, index) => index + 1);

export const hasStageAfter = (stage: number) => stage < catalogue().stages;

/** 0 if it was skipped, and nothing if the player has not got past it. */
export const starsOf = (stage: number) => stages.get(`${stage}`)?.stars;

export const starsIn = (some = allStages()) => sum(some.map((stage) => starsOf(stage) ?? 0));

export const isOpen = (stage: number) =>
  stage === 1 || [stage - 1, stage].some((passed) => starsOf(passed) !== undefined);

/**
 * The first that is still ahead: from the stage on the board, which a link may have led to, or else
 * from the start. After the last, the first with the fewest stars.
 */
export function stageToPlay(onBoard?: number | null): number {
  const isAhead = (stage: number) => stage >= (onBoard ?? 1) && starsOf(stage) === undefined;
  const stars = allStages().map((stage) => starsOf(stage) ?? -1);
  return allStages().find(isAhead) ?? stars.indexOf(Math.min(...stars)) + 1;
}

export const medalOn = (date: string) => quests.get(date)?.medal ?? 0;

export const medalsWon = () => quests.entries().map(([, { medal }]) => medal);

/** Of one mode, or of all. They are whole once `games.isRead`. */
export function totals(mode?: string): Counts & { longest: number } {
  const sums = { games: 0, wins: 0, foods: 0, ms: 0 };
  const add = (ownMode: string, counts: Counts) => {
    if (!mode || ownMode === mode) for (const name of COUNTS) sums[name] += counts[name];
  };
  for (const shelf of games.shelves()) {
    for (const { mode, isWon, foods, ms } of shelf.values())
      add(mode, { games: 1, wins: Number(isWon), foods, ms });
  }
  for (const tally of carriedCounts(carried.entries().map(([, record]) => record))) add(...tally);
  return {
    ...sums,
    longest: Math.max(0, ...playedModes.entries().map(([, { longest }]) => longest)),
  };
}

export const hasAchievement = (achievement: Achievement) => !!achievements.get(achievement);

const extraSkins = Object.entries(EXTRA_SKINS satisfies Partial<Record<SkinName, Achievement>>) as [
  SkinName,
  Achievement,
][];

export const skinFor = (achievement: Achievement) =>
  extraSkins.find(([, key]) => key === achievement)?.[0];

export const earnedSkins = () =>
  extraSkins.flatMap(([skin, achievement]) => (hasAchievement(achievement) ? skin : []));
