// Which puzzles the player has solved, and which comes next.

import { send } from "../../core/actions/board.ts";
import { play } from "../../core/actions/games.ts";
import { storeRecords } from "../../core/actions/storing.ts";
import type { CurrentSave, Model, ReadonlyModel, Result } from "../../core/model/index.ts";
import { numberOf } from "../../core/queries/figures.ts";
import { type Options, PUZZLES, type Summary } from "../../engine/index.ts";
import { localDate } from "../../storage/profile.ts";
import { between } from "../../ui/index.ts";

export const CROWN = 2;

/** Of a stage or a date: 1 for a star, or a crown. */
export const starsOf = ({ profile }: ReadonlyModel, id: number | string) =>
  profile.puzzles.get(`${id}`)?.stars ?? 0;

export const starsFor = ({ phase, steps, par }: Summary) =>
  phase === "won" ? (steps === par ? CROWN : 1) : 0;

/** The first unsolved one after this stage, going round. Nothing once all are solved. */
export const unsolvedAfter = (model: ReadonlyModel, stage: number) =>
  between(stage, stage + PUZZLES - 1)
    .map((before) => (before % PUZZLES) + 1)
    .find((next) => !starsOf(model, next));

/** The stage that is offered after one that the player has just solved. */
export function nextStage(model: ReadonlyModel): number | undefined {
  const { result, embedding, status } = model;
  const stage = result?.role === "own" && status?.game.phase === "won" && numberOf(result);
  if (!stage || embedding.challenge || (embedding.isFixed && model.chosen.page?.stage))
    return undefined;
  return stage < PUZZLES ? stage + 1 : unsolvedAfter(model, stage);
}

/** A reader who goes on to another puzzle need not tap the board again to take the swipes from the page. */
export function keepSwipes(model: Model): void {
  if (model.status?.puzzle && model.device.isTouch && !model.device.ownsScreen)
    send(model, "resume");
}

/** It goes on from where it was left, if it was begun. */
export function playPuzzle(model: Model, puzzle: Options): void {
  model.chosen.choosePuzzle(puzzle);
  play(model);
  keepSwipes(model);
}

export function record(model: Model, result: Result, { begunOn }: CurrentSave): Result {
  const [{ date, steps: moves }, stage] = [result, numberOf(result)];
  const id = stage || date;
  if (!id) return result;
  const onTime = date === begunOn || date === localDate();
  storeRecords(model, [
    model.profile.puzzles.write(`${id}`, { stars: starsFor(result), moves, onTime }),
  ]);
  // A later visit goes on from the next one, while this one stays on the board.
  const next = stage && !result.race && unsolvedAfter(model, stage);
  if (next) {
    model.chosen.choose({ stage: next });
    model.chosen.assume({ stage });
  }
  return result;
}
