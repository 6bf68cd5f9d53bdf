// What the stored progress amounts to.
import { catalogue, type Feat, type SkinName } from "../engine/index.ts";
import { EXTRA_SKINS } from "../storage/choices.ts";
import { feats, NO_GAMES, quests, stages, type Tally, tallies } from "../storage/progress.ts";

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

/** Of all modes together. */
export function totals(): Tally {
  const all = [NO_GAMES, ...tallies.entries().map(([, tally]) => tally)];
  const total = (field: "games" | "wins" | "foods" | "ms") => sum(all.map((one) => one[field]));
  return {
    games: total("games"),
    wins: total("wins"),
    foods: total("foods"),
    ms: total("ms"),
    longest: Math.max(...all.map(({ longest }) => longest)),
    twists: [...new Set(all.flatMap(({ twists }) => twists))],
  };
}

export const hasFeat = (feat: Feat) => !!feats.get(feat);

const extraSkins = Object.entries(EXTRA_SKINS satisfies Partial<Record<SkinName, Feat>>) as [
  SkinName,
  Feat,
][];

export const skinFor = (feat: Feat) => extraSkins.find(([, key]) => key === feat)?.[0];

export const earnedSkins = () => extraSkins.flatMap(([skin, feat]) => (hasFeat(feat) ? skin : []));
