// Whether a game is near its end.
import type { Status } from "../../engine/index.ts";
import { LAST_SECONDS } from "../solo/header.ts";

const LAST_FOODS = 3;
const NEARLY_FULL = 0.9;

export const isShortOfTime = ({ game }: Status) => (game.msLeft ?? Infinity) <= LAST_SECONDS * 1000;

export function isNearEnd(status: Status, map = ""): boolean {
  const { goal, eaten, cols, rows } = status.game;
  // A small goal has its calm half too.
  const isNearGoal = !!goal && goal - eaten <= Math.min(LAST_FOODS, eaten);
  const rocks = map.split("#").length - 1;
  return (
    isShortOfTime(status) || isNearGoal || status.length >= (cols * rows - rocks) * NEARLY_FULL
  );
}
