// The figures of a game, whether it is in play or over.
import type { Summary } from "../../engine/index.ts";
import { GOAL_REACHED } from "../../storage/records/scores.ts";
import { familyOf } from "../model/index.ts";
import { clockTime, joined, type Line, runTime, type Texts } from "../text/index.ts";

/** What a table of friends keeps of a game. */
type Figures = Pick<Summary, "goal" | "elapsedMs" | "eaten" | "score"> & {
  phase: string;
  merit?: number | undefined;
};

/** It has reached its goal, an exit or the end of its rivals, and so ranks by its time. */
export const isRunWon = ({ goal, phase, merit, elapsedMs }: Figures) =>
  goal ? phase === "won" : merit === GOAL_REACHED && elapsedMs > 0;

/** A run to a goal is timed to the hundredth. */
export const timeOf = (game: Figures) =>
  (game.goal || isRunWon(game) ? runTime : clockTime)(game.elapsedMs);

/** Nothing, for a game without a clock. */
export const timeTaken = (game: Figures): Line => game.elapsedMs && timeOf(game);

/** What a game is about: its foods if it has a goal, and otherwise its score. */
export const tallyOf = ({ goal, eaten, score }: Figures) =>
  goal ? `${eaten}/${goal}` : `${score}`;

export const tallyName = (texts: Texts, { goal, mode }: Summary) =>
  goal ? texts.eaten : (familyOf(mode).tallyName?.(texts) ?? texts.score);

export const namedTally = (texts: Texts, game: Summary) =>
  `${tallyName(texts, game)} ${tallyOf(game)}`;

/** What decides a race: a run that reached its goal shows its time. */
export const outcomeOf = (game: Figures) => (isRunWon(game) ? timeOf(game) : tallyOf(game));

/** Nothing, for a game that stands by its score. */
export const standingOf = (texts: Texts, game: Summary) =>
  familyOf(game.mode).standing?.(texts, game);

export const scoreAndTime = (texts: Texts, game: Summary) =>
  joined([standingOf(texts, game) ?? namedTally(texts, game), timeTaken(game)]);

/** Of its maze, its round or its stage, or else 0. */
export const numberOf = ({ progress }: Summary) => progress?.number ?? 0;
