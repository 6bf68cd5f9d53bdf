import type { Family, ReadonlyModel, Result } from "../../core/model/index.ts";
import { playersEvents } from "../../core/queries/board.ts";
import { numberOf } from "../../core/queries/figures.ts";
import { headline } from "../../core/queries/verdicts.ts";
import { joined, type Line, type Texts } from "../../core/text/index.ts";
import {
  type Change,
  hasEnded,
  isForScore,
  type Scoreboard,
  type Status,
} from "../../engine/index.ts";
import type { Figure } from "../../ui/index.ts";
import { soloFamily } from "../solo/family.ts";
import { comparison, timeLeft } from "../solo/header.ts";
import { hasRoomForHint, soloLines, soloNews } from "../solo/hints.ts";
import { rank } from "../solo/records.ts";
import { resultFigures } from "../solo/result.ts";
import { seatNames } from "./names.ts";
import {
  arenaLine,
  duelLine,
  fateOf,
  gameVerdict,
  notice,
  roundVerdict,
  seatName,
  shownOf,
  spokenStandings,
} from "./seats.ts";
import { fates, podium, standings, zones } from "./standings.ts";
import { wordsFor } from "./words.ts";

/** The standings have each snake's figures, and the header what is common to all or the player's alone. */
function commonFigures(model: ReadonlyModel, status: Status): Figure[] {
  const { texts } = model;
  const { game, scoreboard } = status;
  const { round, msLeft, standings } = scoreboard as Scoreboard;
  const [words, time] = [wordsFor(texts), timeLeft(texts, msLeft)];
  if (round) return [[words.round, round, "score"], time];
  const hasOwnScore =
    scoreboard?.cast && status.role === "own" ? game.seat !== null : isForScore(game);
  if (!hasOwnScore) return [time];
  const place = `${standings[status.seat]?.place}/${standings.length}`;
  return [
    [texts.score, game.score, "score"],
    [words.place, place],
    time,
    ...(isForScore(game) ? [comparison(model, status)] : []),
  ];
}

/** While the only player is dead and the others play on: why, and what comes next. */
function downLines(model: ReadonlyModel, status: Status): Line[] | undefined {
  const shown = shownOf(model.texts, status);
  const own = shown.scoreboard.standings[shown.seat];
  if (!own?.cause || model.isShared || status.game.phase !== "running") return undefined;
  const { playsOut, othersPlayOut, comingBack } = wordsFor(model);
  const rest = status.game.players > 1 ? othersPlayOut : playsOut;
  return [fateOf(shown, own), shown.scoreboard.round ? rest : comingBack];
}

/** Beside the rules of twists, a line that came and went would resize the board. */
const noticeLine = (model: ReadonlyModel, status: Status) =>
  hasRoomForHint(model) && status.game.phase === "running"
    ? notice(shownOf(model.texts, status))
    : undefined;

/** The end of a round, or who has died or come back. With a clock running, there is time to hear only of players. */
function news(model: ReadonlyModel, change: Change): Line[] {
  const { texts } = model;
  const shown = shownOf(texts, change.status);
  if (shown.scoreboard.isRoundOver)
    return change.events.length ? [roundVerdict(shown), ...spokenStandings(shown)] : [];
  const events = change.status.isTurnByTurn ? change.events : playersEvents(change);
  const fates = events.map(({ kind, snake }) => {
    const standing = shown.scoreboard.standings[snake];
    const fate = kind === "died" && standing && fateOf(shown, standing);
    const told = kind === "returned" ? wordsFor(texts).back : fate;
    return told && texts.listed(seatName(shown, snake), [told]);
  });
  return [soloNews(model, change), ...fates];
}

const ofResult = (texts: Texts, result: Result) => shownOf(texts, { ...result, game: result });

export const arenaFamily: Family = {
  ...soloFamily,
  // There is always a time limit.
  rules: ["rivals", ...soloFamily.rules.filter((name) => name !== "seconds")],
  figures: commonFigures,
  standing: (texts, game) =>
    hasEnded(game) && !isForScore(game) ? arenaLine(texts, game) : undefined,
  statusLines: (model, status) =>
    (hasRoomForHint(model) && downLines(model, status)) ||
    soloLines(model, status, noticeLine(model, status)),
  beside: (model, status) => [standings(model, status), zones(model, status)],
  labels: ({ texts }, status) =>
    status.scoreboard?.standings.map(({ seat }) => seatName(shownOf(texts, status), seat)) ?? [],
  news,
  ending: (texts, result) => gameVerdict(ofResult(texts, result)),
  resultLine: (texts, result) =>
    joined([headline(texts, result), ...spokenStandings(ofResult(texts, result))], texts.stop),
  details: (model, result) => [
    // A race is between two scores, for which a small card has room only without the podium.
    hasEnded(result) && !result.race ? podium(model, ofResult(model.texts, result)) : "",
    isForScore(result) ? resultFigures(model.texts, result) : "",
  ],
  shareText(model, recorded, name, isOwn) {
    const { game } = recorded;
    if (isForScore(game)) return soloFamily.shareText(model, recorded, name, isOwn);
    const names = seatNames(model, recorded.code);
    const outcome = (numberOf(game) ? duelLine : arenaLine)(model.texts, game, names);
    return wordsFor(model).shared(name, outcome);
  },
  record: (model, result, currentSave) =>
    isForScore(result)
      ? rank(model, result, currentSave, !!(result.eaten || result.score))
      : result,
};

export const duelFamily: Family = {
  ...arenaFamily,
  standing: duelLine,
  next(model, { game, role, scoreboard }) {
    const { rematch, nextRound } = wordsFor(model);
    return {
      label: hasEnded(game) ? role === "own" && rematch : scoreboard?.isRoundOver && nextRound,
    };
  },
  details: (model, result) => fates(model, ofResult(model.texts, result)),
  allTimeBest(model, mode) {
    const { wins } = model.profile.totals(mode);
    return wins && wordsFor(model).winCount(wins);
  },
};
