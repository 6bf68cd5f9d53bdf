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
import { numberOf } from "../../core/queries/figures.ts";
import { playerHint } from "../../core/queries/hints.ts";
import { twistNames } from "../../core/queries/rule-names.ts";
import { joined, type Line } from "../../core/text/index.ts";
import { opens, toBoard } from "../../core/views/panels.ts";
import { STAGES, type Status, type Summary } from "../../engine/index.ts";
import { soloLines } from "../solo/hints.ts";
import { endingOf } from "../solo/result.ts";
import { playStage, skipStage } from "./actions.ts";
import { stageName, stageTip, starRow } from "./names.ts";
import { journeyLine, nextStage, stageToPlay, starsIn } from "./progress.ts";
import { cardButton, rankOf, ratedButtons, ratedFamily, ratedShareText } from "./rated.ts";
import { wordsFor } from "./words.ts";

const rated = ratedFamily({
  name: (texts, stars) => wordsFor(texts).stars(stars),
  label: starRow,
  badge: starRow,
});

const isLesson = (game: Summary) => numberOf(game) <= 3;

/** A stage has its name and a tip, which beside the rules of twists share one line with the hint. */
function stageLines(model: ReadonlyModel, status: Status): Line[] {
  const { texts } = model;
  const { game, recorded } = status;
  if (recorded || game.assisted) return soloLines(model, status);
  const hint = game.phase === "ready" ? undefined : playerHint(model, status);
  const tip = stageTip(texts, numberOf(game));
  const title = joined([stageName(texts, numberOf(game)), twistNames(texts, game.twists)]);
  if (!explainedTwists(model).length) return [title, hint ?? tip];
  return hasMoreRules(model) ? [] : [(isLesson(game) && hint) || tip];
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
  enter: playStage,
  menu: { screen: "journey", line: journeyLine },
  usualOptions: (model) => ({ stage: stageToPlay(model) }),
  rules: ["stage"],
  isCourse: true,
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
  caption: (texts, result) => stageName(texts, numberOf(result)),
  resultButtons,
  shareText({ texts }, { game, rating }) {
    const stars = "⭐".repeat(rating?.stars ?? 0);
    const lines = ratedShareText(texts, game, stageName(texts, numberOf(game)), stars);
    return `${wordsFor(texts).shared(numberOf(game))}\n${lines}`;
  },
  record,
  allTimeBest: (model) => starsIn(model) && `★ ${starsIn(model)}/${3 * STAGES}`,
};
