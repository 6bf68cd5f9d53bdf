// What a game leaves behind: its save as it goes, and at its end a result, a score, a day and progress.
import { type Change, isForScore, type Status } from "../engine/index.ts";
import { days, scores } from "../storage/profile.ts";
import { SCORE, type Score } from "../storage/scores.ts";
import { topFive, topFiveOf } from "../storage/top-five.ts";
import { earn } from "./earnings.ts";
import type { Held, Model, Result } from "./model.ts";
import { codeOf, dropGame, forgetGame, heldGame, saveGame } from "./saved-games.ts";
import { storeRecords } from "./storing.ts";

/** A day's record outlasts the first release's table, which had five places for all days. */
function storedBest({ status, scoreTable, ranksTurnByTurn }: Model): number {
  const date = status?.game.mode === "daily" && !ranksTurnByTurn && status.game.date;
  return (date ? days.get(date) : topFive(scoreTable)[0]?.[1])?.score ?? 0;
}

function storedFastest({ status, scoreTable }: Model): Score | undefined {
  const first = status?.game.goal ? topFive(scoreTable)[0]?.[1] : undefined;
  return first?.run?.isWon ? first : undefined;
}

export function findBest(model: Model): void {
  model.best = storedBest(model);
  model.fastest = storedFastest(model);
}

function resultOf(model: Model, status: Status): Result {
  const { game, length, longest, role, race, recorded, splits, scoreboard, rating } = status;
  const code = role === "replay" ? model.code : codeOf(model);
  const verdict = race?.verdict;
  const result = { ...game, length, longest, role, code, splits, scoreboard, rating };
  return verdict && recorded ? { ...result, race: { verdict, rival: recorded } } : result;
}

function rank(model: Model, result: Result, { game, begunOn }: Held): Result {
  const { mode, score, date, code, elapsedMs: ms, goal, eaten, splits, best = 0, fastest } = result;
  const isWon = result.phase === "won";
  const isBetter = goal ? isWon && (!fastest || ms < fastest.ms) : score > best;
  // Whoever has lost a race is not to be congratulated, and a first win has its stars.
  const isRecord = isBetter && result.race?.verdict !== "lost" && !(result.rating && !fastest);
  const id = `${model.scoreTable}|${game}`;
  const name = model.settings.get("name") ?? "";
  const run = goal ? { run: { eaten, isWon, splits } } : {};
  const entry = { name, score, ms, at: Date.now(), code, ...run };
  const table = new Map(topFive(model.scoreTable));
  // Another tab may have finished this game already, and better.
  const isBest = SCORE.merge?.(table.get(id) ?? entry, entry) === entry;
  const hasPlace = isBest && topFiveOf([...table.set(id, entry)]).some(([other]) => other === id);
  const entered = hasPlace ? { id } : {};
  const day = { score: result.turnByTurn ? 0 : score, onTime: date === begunOn };
  storeRecords(model, [
    ...(hasPlace ? [scores.write(id, entry)] : []),
    ...(date && mode === "daily" ? [days.write(date, day)] : []),
  ]);
  return { ...result, ...entered, isRecord };
}

/** A stage or a quest takes many tries, of which only the wins are worth a place. */
function compare(model: Model, result: Result, held: Held): Result {
  const compared = { ...result, best: storedBest(model), fastest: storedFastest(model) };
  const { rating, eaten, scoreboard, score } = result;
  const hasScored = rating ? rating.stars : eaten || (scoreboard && score);
  return hasScored ? rank(model, compared, held) : compared;
}

function finish(model: Model, status: Status): Result {
  const result = resultOf(model, status);
  if (status.role !== "own") return result;
  const held = heldGame(model);
  forgetGame(model);
  if (result.assisted || model.page.isTrial) return result;
  const ranked = isForScore(result) ? compare(model, result, held) : result;
  return { ...ranked, achievements: earn(model, result, held) };
}

/** Stores what a change calls for, and notes the result of a game that has just ended. */
export function keepRecords(model: Model, change: Change): void {
  const { status, phaseBefore, headlines, isSaveDue } = change;
  // A game that the page has handed to the autopilot stays saved as the player left it.
  if (status.role !== "own") model.held = undefined;
  if (!phaseBefore) dropGame(model);

  if (status.role === "replay") {
    model.result = status.hasRunOut ? resultOf(model, status) : undefined;
  } else if (headlines.includes("end")) {
    model.result = finish(model, status);
  } else if (isSaveDue) {
    saveGame(model);
  }
}
