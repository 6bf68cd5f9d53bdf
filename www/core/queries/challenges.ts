// A game that a page has set: its task, and what may be raced there.

import { plainOptions, recordedIn, type Summary } from "../../engine/index.ts";
import { tableOf } from "../../storage/tables.ts";
import { familyOf, type ReadonlyModel } from "../model/index.ts";
import { joined, runTime, type Texts } from "../text/index.ts";
import { isRunWon } from "./figures.ts";
import { ghostOwner, paceOf } from "./provenance.ts";

/** What it takes to win a race against this game. */
export function taskOf(texts: Texts, ghost: Summary): string {
  const [words, own] = [texts.challenge, familyOf(ghost.mode).task?.(texts, ghost)];
  if (own) return own;
  const { goal, phase, eaten, score, elapsedMs } = ghost;
  if (goal && phase === "won") return words.faster(Math.min(goal, eaten), runTime(elapsedMs));
  if (isRunWon(ghost)) return words.finishFaster(runTime(elapsedMs));
  if (goal) return words.atLeast(eaten + 1, goal);
  return phase === "won" && !ghost.rivals
    ? words.winFaster(score, runTime(elapsedMs))
    : words.morePoints(score);
}

/** That of the page's challenge, or of another run of it that is being raced. */
export function taskLine(model: ReadonlyModel): string | undefined {
  const { embedding, source, texts } = model;
  const code = embedding.challenge && (source.kind === "race" ? source : embedding.challenge).code;
  const ghost = code && recordedIn(code)?.game;
  if (!ghost) return undefined;
  const setter = ghost.assisted ? texts.autopilot.name : ghostOwner(model, code).name;
  return joined([taskOf(texts, ghost), setter, paceOf(texts, ghost)]);
}

/** The game on the board is the page's challenge, and not some other replay or race. */
export const isOnChallenge = ({ embedding, source }: ReadonlyModel) =>
  source.kind === "race" && source.code === embedding.challenge?.code;

/** Where the game is fixed, only a run of that same game can be raced. */
export function mayRace(model: ReadonlyModel, code: string): boolean {
  const { isFixed, challenge } = model.embedding;
  const other = isFixed && recordedIn(code);
  if (!other) return !isFixed;
  if (challenge) return other.start === recordedIn(challenge.code)?.start;
  const [{ options, game }, chosen] = [other, model.chosen.options];
  const { seed = game.seed, date = game.date } = chosen;
  const isAlike = tableOf(plainOptions(chosen), false) === tableOf(options, false);
  return isAlike && seed === game.seed && date === game.date;
}
