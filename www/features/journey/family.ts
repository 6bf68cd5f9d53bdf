import { openScreen } from "../../core/actions/screens.ts";
import { storeRecords } from "../../core/actions/storing.ts";
import type {
  Action,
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
import { SCENERIES, STAGES, type Status, type Summary } from "../../engine/index.ts";
import { soloLines } from "../solo/hints.ts";
import { endingOf, resultFigures } from "../solo/result.ts";
import { playStage, skipStage } from "./actions.ts";
import {
  chapterOf,
  isBoss,
  playerName,
  rivalName,
  stageName,
  stageTip,
  stageTitle,
  starRow,
} from "./names.ts";
import { clearedStage, nextStage, stageToPlay, starsIn } from "./progress.ts";
import { cardButton, rankOf, ratedButtons, ratedFamily } from "./rated.ts";
import { featLine, starFigures, starList, taskLine } from "./stars.ts";
import { wordsFor } from "./words.ts";

const rated = ratedFamily({
  name: (texts, stars) => wordsFor(texts).stars(stars),
  badge: starRow,
});

/** A code from before there were bosses has none. */
const hasBoss = (game: Summary) => isBoss(numberOf(game)) && !!game.rivals;

const isLesson = (game: Summary) => numberOf(game) <= 3;

/** Its name, and what it asks. Where there is room for only two lines, a tip or the hint follows that in play. */
function stageLines(model: ReadonlyModel, status: Status): Line[] {
  const { texts, measures } = model;
  const { game, recorded, task, rating } = status;
  if (recorded || game.assisted) return soloLines(model, status);
  const [isReady, hasRules] = [game.phase === "ready", !!explainedTwists(model).length];
  const name = joined([
    stageName(texts, numberOf(game)),
    !hasRules && twistNames(texts, game.twists),
  ]);
  // With room for one line, the rivals' names are on the board, and what to do with them is not.
  if (hasMoreRules(model)) return [task?.rivals.length ? taskLine(texts, game, task) : name];
  const feat = rating?.feat && `★ ${featLine(texts, rating.feat)}`;
  const asked = joined([taskLine(texts, game, task), feat]);
  const hint = !isReady && (!hasRules || isLesson(game)) && playerHint(model, status);
  const advice = hint || stageTip(texts, numberOf(game));
  // A boss's trick should be known before the start, so it takes any room that the rules leave.
  const hasRoom = measures.rules > Math.max(1, explainedTwists(model).length);
  if (hasRoom && (!hasRules || hasBoss(game))) return [name, asked, advice];
  // A newcomer has more need of the tip.
  return [name, isReady && !(hasRules && isLesson(game)) ? asked : advice];
}

const beatenLine = (model: ReadonlyModel, { done, needed }: NonNullable<Status["task"]>) =>
  `${wordsFor(model).beaten} ${done}/${needed}`;

function meter(model: ReadonlyModel, status: Status) {
  const { game, task } = status;
  if (!task?.rivals.length || game.phase === "won") return rated.meter(model, status);
  const { texts } = model;
  const rival = task.rivals.length > 1 ? wordsFor(texts).aRival : rivalName(texts, game, task, 1);
  const line =
    task.kind === "race" ? wordsFor(texts).has(rival, task.against) : beatenLine(model, task);
  return { share: task.done / task.needed, line };
}

/** After a boss the story goes on, on the map, where there is one. */
function onward(model: ReadonlyModel): [label: string, action: Action] | undefined {
  const [next, words] = [nextStage(model), wordsFor(model)];
  const cleared = model.embedding.isFixed ? undefined : clearedStage(model);
  if (cleared === STAGES) return [words.ending, (current) => openScreen(current, "ending")];
  if (cleared && isBoss(cleared))
    return [words.onward, (current) => openScreen(current, "journey")];
  return next ? [words.next, (current) => playStage(current, next)] : undefined;
}

function resultButtons(view: View, result: Result) {
  const words = wordsFor(view.model);
  const [stage, next] = [numberOf(result), onward(view.model)];
  const canSkip = result.phase !== "won" && stage < STAGES;
  return ratedButtons(view, result, cardButton(words.map, "map", opens(view, "journey")), {
    next: next ? cardButton(next[0], "play", toBoard(view, next[1])) : undefined,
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
  scenery: (game) => `look-${SCENERIES[chapterOf(numberOf(game))]}`,
  subtitle: ({ texts }, game) => texts.stageOf(numberOf(game)),
  statusLines: stageLines,
  reminder: ({ texts }, { game, task }) =>
    joined([taskLine(texts, game, task), stageTip(texts, numberOf(game))], "\n"),
  isLesson,
  meter,
  figures(model, status) {
    const { rating, race } = status;
    return rating?.feat && !race
      ? starFigures(model.texts, status, rating, rating.feat)
      : rated.figures(model, status);
  },
  labels: ({ texts }, { game, task, role }) =>
    task?.rivals.length
      ? [
          playerName(texts, role),
          ...task.rivals.map((_, at) => rivalName(texts, game, task, at + 1)),
        ]
      : undefined,
  news(model, change) {
    const { game, task } = change.status;
    const hasChanged = change.events.some(({ kind, snake }) => kind === "died" && snake);
    const fall = hasChanged && task && task.kind !== "race" && beatenLine(model, task);
    return [...rated.news(model, change), game.phase === "running" && fall];
  },
  next(model) {
    const [[label, action] = [], { next, nextHint, onHint, retryHint }] = [
      onward(model),
      wordsFor(model),
    ];
    if (!action) return { hint: retryHint };
    const hint = label === next ? nextHint : onHint;
    return { label, hint: (key, confirms) => (confirms ? hint : retryHint)(key), action };
  },
  ending(texts, result) {
    const [stage, { end, cleared, bossBeaten, outEaten }] = [numberOf(result), wordsFor(texts)];
    if (result.phase === "over" && !result.cause) return [outEaten];
    const won = hasBoss(result) ? bossBeaten(stageName(texts, stage)) : cleared(stage);
    return [endingOf(texts, result, stage === STAGES ? end : won)];
  },
  details(model, result) {
    const { rating, race } = result;
    if (!rating?.feat || race) return rated.details(model, result);
    // The tip is of most use to someone who has just lost.
    if (result.phase !== "won")
      return resultFigures(model.texts, result, stageTip(model.texts, numberOf(result)));
    return starList(model.texts, result, rating, rating.feat);
  },
  caption(texts, result) {
    const stage = numberOf(result);
    if (result.phase !== "won") return stageTitle(texts, stage);
    return hasBoss(result) && stage < STAGES ? undefined : stageName(texts, stage);
  },
  resultButtons,
  shareText({ texts }, { game, rating }) {
    const [stage, stars] = [numberOf(game), !game.assisted && "⭐".repeat(rating?.stars ?? 0)];
    const about = joined([stageName(texts, stage), game.goal && texts.foodCount(game.goal)]);
    const outcome =
      game.phase === "won" ? joined([stars, timeOf(game)], " ") : `🍎 ${tallyOf(game)}`;
    return joined([wordsFor(texts).shared(stage), about, outcome], "\n");
  },
  record,
  allTimeBest: (model) => starsIn(model) && `★ ${starsIn(model)}/${3 * STAGES}`,
};
