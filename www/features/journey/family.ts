import { storeRecords } from "../../core/actions/storing.ts";
import type {
  CurrentSave,
  Family,
  Model,
  ReadonlyModel,
  Result,
  View,
} from "../../core/model/index.ts";
import { explainedTwists, hasMoreRules } from "../../core/queries/board.ts";
import { numberOf, tallyOf, timeOf } from "../../core/queries/figures.ts";
import { playerHint } from "../../core/queries/hints.ts";
import { twistNames } from "../../core/queries/rule-names.ts";
import { joined, type Line } from "../../core/text/index.ts";
import { opens, toBoard } from "../../core/views/panels.ts";
import { STAGES, STAGES_A_CHAPTER, type Status, type Summary } from "../../engine/index.ts";
import { soloLines } from "../solo/hints.ts";
import { endingOf } from "../solo/result.ts";
import { playStage, skipStage } from "./actions.ts";
import { stageName, stageTip, stageTitle, starRow } from "./names.ts";
import { nextStage, stageToPlay, starsIn } from "./progress.ts";
import { cardButton, rankOf, ratedButtons, ratedFamily } from "./rated.ts";
import { wordsFor } from "./words.ts";

const rated = ratedFamily({
  name: (texts, stars) => wordsFor(texts).stars(stars),
  badge: starRow,
});

const isLesson = (game: Summary) => numberOf(game) <= 3;

/** A stage has its name and a tip, whose line it shares with the hint. */
function stageLines(model: ReadonlyModel, status: Status): Line[] {
  const { texts } = model;
  const { game, recorded } = status;
  if (recorded || game.assisted) return soloLines(model, status);
  const hint = game.phase === "ready" ? undefined : playerHint(model, status);
  const tip = stageTip(texts, numberOf(game));
  const name = stageName(texts, numberOf(game));
  if (!explainedTwists(model).length)
    return [joined([name, twistNames(texts, game.twists)]), hint ?? tip];
  return [name, !hasMoreRules(model) && ((isLesson(game) && hint) || tip)];
}

function resultButtons(view: View, result: Result) {
  const words = wordsFor(view.model);
  const [stage, next] = [numberOf(result), nextStage(view.model)];
  const canSkip = result.phase !== "won" && stage < STAGES;
  return ratedButtons(view, result, cardButton(words.map, "map", opens(view, "journey")), {
    next: next ? cardButton(words.next, "play", toBoard(view, playStage, next)) : undefined,
    skip: canSkip ? cardButton(words.skipIt, "skip", toBoard(view, skipStage, stage)) : undefined,
  });
}

function record(model: Model, result: Result, currentSave: CurrentSave): Result {
  const [stage, stars] = [numberOf(result), rankOf(result)];
  if (stars) storeRecords(model, [model.profile.stages.write(`${stage}`, { stars })]);
  // A later visit goes on from the next stage, while a retry is still of this one.
  if (stars && !result.race && stage < STAGES) {
    model.chosen.choose({ stage: stage + 1 });
    model.chosen.assume({ stage });
  }
  return rated.record(model, result, currentSave);
}

export const journeyFamily: Family = {
  ...rated,
  usualOptions: (model) => ({ stage: stageToPlay(model) }),
  rules: ["stage"],
  scenery: (game) => `chapter-${Math.ceil(numberOf(game) / STAGES_A_CHAPTER)}`,
  subtitle: ({ texts }, game) => texts.stageOf(numberOf(game)),
  statusLines: stageLines,
  isLesson,
  next(model) {
    const [stage, { next, nextHint, retryHint }] = [nextStage(model), wordsFor(model)];
    if (!stage) return { hint: retryHint };
    return {
      label: next,
      hint: (key, confirms) => (confirms ? nextHint : retryHint)(key),
      action: (current) => playStage(current, stage),
    };
  },
  ending(texts, result) {
    const { end, cleared } = wordsFor(texts);
    return [endingOf(texts, result, numberOf(result) === STAGES ? end : cleared(numberOf(result)))];
  },
  caption: (texts, result) =>
    (result.phase === "won" ? stageName : stageTitle)(texts, numberOf(result)),
  resultButtons,
  shareText({ texts }, { game, rating }) {
    const [stage, stars] = [numberOf(game), !game.assisted && "⭐".repeat(rating?.stars ?? 0)];
    const about = joined([stageName(texts, stage), texts.foodCount(game.goal ?? 0)]);
    const outcome =
      game.phase === "won" ? joined([stars, timeOf(game)], " ") : `🍎 ${tallyOf(game)}`;
    return joined([wordsFor(texts).shared(stage), about, outcome], "\n");
  },
  record,
  allTimeBest: (model) => starsIn(model) && `★ ${starsIn(model)}/${3 * STAGES}`,
};
