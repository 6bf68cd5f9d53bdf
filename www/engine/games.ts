// Small facts about any game.
import type { Direction } from "../public/engine";
import type { Summary } from "./data";

/** Clockwise from up. */
export const DIRECTIONS = ["up", "right", "down", "left"] as const satisfies Direction[];

export const isDirection = (word: unknown): word is Direction =>
  DIRECTIONS.includes(word as Direction);

export const hasEnded = ({ phase }: Summary) => phase === "over" || phase === "won";

export const isUnplayed = ({ phase, steps }: Summary) => phase === "ready" && !steps;

export const isMultiplayer = ({ players, rivals }: Summary) => players + rivals > 1;

/** Whether the game is about one player's score, which can be ranked and raced. */
export const isForScore = ({ players, mode }: Summary) => players === 1 && mode !== "duel";
