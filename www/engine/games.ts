// Small facts about any game.
import type { Direction } from "../public/engine";
import type { Summary } from "./data";

/** Clockwise from up. */
export const DIRECTIONS = ["up", "right", "down", "left"] as const satisfies Direction[];

export const isDirection = (word: string): word is Direction =>
  DIRECTIONS.includes(word as Direction);

export const hasEnded = ({ phase }: Summary) => phase === "over" || phase === "won";
