import { storeRecords } from "../../core/actions/storing.ts";
import type { Model } from "../../core/model/index.ts";
import { stageTip, stageTitle } from "./names.ts";
import { stageToPlay } from "./progress.ts";
import { setOut } from "./rated.ts";
import { featLine, taskLine, timeLine } from "./stars.ts";
import { wordsFor } from "./words.ts";

export function playStage(model: Model, stage: number = stageToPlay(model)): void {
  const { texts } = model;
  model.chosen.choose({ mode: "journey", stage });
  setOut(model, stageTitle(texts, stage), ({ game, task, rating }) => [
    taskLine(texts, game, task),
    rating?.feat && wordsFor(texts).forStars(timeLine(texts, rating), featLine(texts, rating.feat)),
    stageTip(texts, stage),
  ]);
}

/** Opens the next stage to a player who is stuck. The one they leave keeps any stars that it has. */
export function skipStage(model: Model, stage: number): void {
  storeRecords(model, [model.profile.stages.write(`${stage}`, { stars: 0 })]);
  playStage(model, stage + 1);
}
