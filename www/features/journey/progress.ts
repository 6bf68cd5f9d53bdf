// How far the player has come.

import type { ReadonlyModel } from "../../core/model/index.ts";
import { cardOf } from "../../core/queries/board.ts";
import { STAGES } from "../../engine/index.ts";
import { between } from "../../ui/index.ts";

export const ALL_STAGES = between(1, STAGES);

/** 0 if it was skipped, and nothing if the player has not got past it. */
export const starsOf = ({ profile }: ReadonlyModel, stage: number) =>
  profile.stages.get(`${stage}`)?.stars;

export const starsIn = (model: ReadonlyModel, stages = ALL_STAGES) =>
  stages.reduce((total, stage) => total + (starsOf(model, stage) ?? 0), 0);

export const isOpen = (model: ReadonlyModel, stage: number) =>
  stage === 1 || [stage - 1, stage].some((passed) => starsOf(model, passed) !== undefined);

/**
 * The first that is still ahead: from the stage on the board, which a link may have led to, or else
 * from the start. After the last, the first with the fewest stars.
 */
export function stageToPlay(model: ReadonlyModel, onBoard = 1): number {
  const stars = ALL_STAGES.map((stage) => starsOf(model, stage) ?? -1);
  const ahead = stars.indexOf(-1, onBoard - 1);
  return (ahead < 0 ? stars.indexOf(Math.min(...stars)) : ahead) + 1;
}

/** Under its name on a button that leads to it. */
export function journeyLine(model: ReadonlyModel): string {
  const stars = starsIn(model);
  return stars
    ? `${model.texts.stageOf(stageToPlay(model))} · ★ ${stars}`
    : model.texts.first.journey.fresh;
}

/** The stage that the player has just cleared. */
export function clearedStage(model: ReadonlyModel): number | undefined {
  const { progress, phase, role, assisted } = model.result ?? {};
  const hasCleared = phase === "won" && role === "own" && !assisted && cardOf(model) === "result";
  return hasCleared && progress?.kind === "stage" ? progress.number : undefined;
}

/** The one that follows it, where the page allows another. */
export function nextStage(model: ReadonlyModel): number | undefined {
  const [{ embedding, chosen }, stage = STAGES] = [model, clearedStage(model)];
  if (embedding.challenge || (embedding.isFixed && chosen.page?.stage)) return undefined;
  return stage < STAGES ? stage + 1 : undefined;
}
