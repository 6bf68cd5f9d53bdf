// The figures and the meter above the board.

import type { ReadonlyModel } from "../../core/model/index.ts";
import { tallyName, tallyOf, timeOf } from "../../core/queries/figures.ts";
import { isSamePace } from "../../core/queries/provenance.ts";
import { clockTime, runTime, type Texts } from "../../core/text/index.ts";
import { hasEnded, isForScore, type Status } from "../../engine/index.ts";
import { type Figure, html } from "../../ui/index.ts";
import { wordsFor } from "./words.ts";

/** From here on, the time that is left stands out. */
export const LAST_SECONDS = 10;

export function timeLeft(texts: Texts, ms: number): Figure {
  const left = Math.ceil(ms / 1000);
  return [wordsFor(texts).timeLeft, clockTime(left * 1000), left <= LAST_SECONDS ? "urgent" : ""];
}

export function counts(texts: Texts, { game, length, rating }: Status): Figure[] {
  const { mode, eaten, progress, goal, seconds, msLeft, phase } = game;
  const words = wordsFor(texts);
  const entries: Figure[] = [[tallyName(texts, game), tallyOf(game), "score"]];
  if (mode === "frogs" && !goal) entries.push([words.frogs, eaten]);
  if (progress?.kind === "maze") entries.push([words.maze, progress.number, goal ? "minor" : ""]);
  if (!goal) entries.push([texts.length, length, "minor"]);
  // A limit is counted down, unless a run has been won and its time is what matters.
  const isCountedDown = seconds && phase !== "won";
  // Stars and medals go by whole seconds.
  const time = rating ? clockTime(game.elapsedMs) : timeOf(game);
  return [...entries, isCountedDown ? timeLeft(texts, msLeft ?? 0) : [texts.time, time]];
}

/** The ghost in a race, or else the player's best. */
export function comparison({ texts, best }: ReadonlyModel, status: Status): Figure {
  const { game, race, recorded, role, scoreboard, task } = status;
  const words = wordsFor(texts);
  if (race) {
    const gap = Math.abs(race.gap);
    const label = gap ? (race.gap < 0 ? words.behind : words.ahead) : words.tied;
    return [label, !game.steps || isSamePace(game, recorded ?? game) ? gap : "–"];
  }
  if (game.goal || task)
    return [words.fastest, best.fastest ? runTime(best.fastest.ms) : "–", "fastest"];
  const isAhead = role === "own" && game.eaten && !game.assisted && game.score > best.score;
  const score = isAhead ? html`<em>${game.score}</em>` : best.score;
  return [words.best, score, scoreboard ? "fastest" : ""];
}

export function meterOf(
  { best, texts, result }: ReadonlyModel,
  { game, role, recorded, task }: Status,
) {
  const { toGo, toExit, progress: words } = wordsFor(texts);
  if ((game.goal || task) && game.phase === "won") return { share: 1, line: texts.endings.reached };
  if (task && task.done >= task.needed) return { share: 1, line: toExit };
  if (game.goal) return { share: game.eaten / game.goal, line: toGo(game.goal - game.eaten) };
  if (role !== "own" || game.assisted || !isForScore(game)) return undefined;
  if (recorded && game.steps && !isSamePace(game, recorded)) return undefined;
  const target = (recorded ?? ((hasEnded(game) && result?.best) || best)).score;
  if (!target && !recorded) {
    // Among rivals there are points to be had without a meal.
    return game.eaten || (game.rivals && game.score)
      ? { share: 1, line: words.bestYet }
      : { share: 0, line: words.first };
  }
  const { behind, ahead, level } = recorded ? words.target : words.best;
  const lead = game.score - target;
  const line = lead < 0 ? behind(-lead) : lead && game.eaten ? ahead(lead) : level;
  return { share: lead < 0 ? game.score / target : 1, line };
}
