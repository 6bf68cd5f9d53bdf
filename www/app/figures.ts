// The figures of a game, whether it is in play or over.
import { hasEnded, isForScore, type Summary } from "../engine/index.ts";
import { clockTime, runTime } from "../text/clock.ts";
import type { Texts } from "../text/index.ts";
import type { ReadonlyModel } from "./model.ts";
import { isSamePace } from "./provenance.ts";
import { duelLine } from "./seats.ts";

/** A run to a goal is timed to the hundredth. */
export const timeOf = ({ goal, elapsedMs }: Summary) => (goal ? runTime : clockTime)(elapsedMs);

/** What a game is about: its foods if it has a goal, and otherwise its score. */
export const tallyOf = ({ goal, eaten, score }: Summary) =>
  goal ? `${eaten}/${goal}` : `${score}`;

export const tallyName = (texts: Texts, { goal }: Summary) => (goal ? texts.eaten : texts.score);

export function scoreAndTime(texts: Texts, game: Summary): string {
  const tally = `${tallyName(texts, game)} ${tallyOf(game)}`;
  return `${game.mode === "duel" ? duelLine(texts, game) : tally} · ${timeOf(game)}`;
}

/** The goal to reach or the score to beat, and how the game stands against it. */
export function progress({ status, best, texts, result }: ReadonlyModel) {
  if (status?.game.goal) {
    const { goal, eaten, phase } = status.game;
    if (phase === "won") return { share: 1, line: texts.endings.reached };
    return { share: eaten / goal, line: texts.toGo(goal - eaten) };
  }
  if (status?.role !== "own" || status.game.assisted || !isForScore(status.game)) return undefined;
  const { game, recorded } = status;
  if (recorded && game.steps && !isSamePace(game, recorded)) return undefined;
  const target = recorded?.score ?? (hasEnded(game) ? result?.best : best) ?? best;
  const racing = game.rivals ? texts.multiplayer.progress : texts.progress.ghost;
  const words = recorded ? racing : texts.progress.best;
  const lead = game.score - target;
  if (!target && !recorded) {
    // Among rivals there are points to be had without a meal.
    return game.eaten || (game.rivals && game.score)
      ? { share: 1, line: texts.progress.bestYet }
      : { share: 0, line: texts.progress.first };
  }
  const line =
    lead < 0 ? words.behind(-lead) : lead && game.eaten ? words.ahead(lead) : words.level;
  return { share: lead < 0 ? game.score / target : 1, line };
}
