// A game that a page has set: its task, what may be raced there, and a reader's answer to it.

import { plainOptions, recordedIn, type Summary } from "../engine/index.ts";
import { tableOf } from "../storage/tables.ts";
import { runTime } from "../text/clock.ts";
import type { Texts } from "../text/index.ts";
import type { ReadonlyModel } from "./model.ts";
import { paceOf } from "./provenance.ts";
import { outcomeOf } from "./verdicts.ts";

/** What it takes to win a race against this game. */
export function taskOf({ challenge: words }: Texts, ghost: Summary): string {
  const { goal, phase, eaten, score, elapsedMs } = ghost;
  if (goal && phase === "won") return words.faster(Math.min(goal, eaten), runTime(elapsedMs));
  if (goal) return words.atLeast(eaten + 1, goal);
  return phase === "won" && !ghost.rivals
    ? words.winFaster(score, runTime(elapsedMs))
    : words.morePoints(score);
}

export function taskLine({ challenge, texts }: ReadonlyModel): string | undefined {
  const ghost = challenge && recordedIn(challenge.code)?.game;
  if (!ghost) return undefined;
  const setter = ghost.assisted ? texts.autopilot.name : challenge.sender;
  return [taskOf(texts, ghost), setter, paceOf(texts, ghost)].filter(Boolean).join(" · ");
}

/** The game on the board is the page's challenge, and not some other replay or race. */
export const isOnChallenge = ({ challenge, code, status }: ReadonlyModel) =>
  !!challenge && code === challenge.code && !!status?.race;

/** For the comments, if this is the code of the reader's own try at the challenge. */
export function replyOf(model: ReadonlyModel, code: string): string | undefined {
  const { result, texts, label } = model;
  if (!isOnChallenge(model) || result?.code !== code || !result.race || result.assisted) {
    return undefined;
  }
  const { verdict, rival } = result.race;
  const figure = (game: Summary) => {
    const outcome = game.goal ? outcomeOf(game) : texts.points(game.score);
    return game.turnByTurn ? texts.gameName(outcome, [paceOf(texts, game)]) : outcome;
  };
  return texts.challenge.replies[verdict](
    texts.challenge.titled(label),
    figure(result),
    figure(rival),
  );
}

/** Where the game is fixed, only a run of that same game can be raced, and a challenge has its ghost. */
export function mayRace(
  { isFixed, challenge, chosenOptions }: ReadonlyModel,
  code: string,
): boolean {
  const other = isFixed && !challenge && recordedIn(code);
  if (!other) return !isFixed;
  const { options, game } = other;
  const { seed = game.seed, date = game.date } = chosenOptions;
  const isAlike = tableOf(plainOptions(chosenOptions), false) === tableOf(options, false);
  return isAlike && seed === game.seed && date === game.date;
}
