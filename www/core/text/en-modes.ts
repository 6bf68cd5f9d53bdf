import type { Mode } from "../../engine/index.ts";

export const enModes: Record<Mode, [name: string, menuLine: string, rules: string]> = {
  classic: [
    "Classic",
    "Eat, grow and fill the board.",
    "Each food is worth 10 points and one segment. Fill the whole board to win. With wrap on, leaving one edge brings you in at the opposite one.",
  ],
  digits: [
    "Digits",
    "Eat a number, grow by that much.",
    "Five numbers are always on the board, and each adds that many segments. Your length is your score.",
  ],
  sprint: [
    "Sprint",
    "A tall page, faster every 10 points.",
    "Each food is worth 1 point. Every 10 points the snake speeds up.",
  ],
  blocks: [
    "Blocks",
    "Squares on graph paper.",
    "Each food is worth 10 points, at the speed that you choose.",
  ],
  frogs: [
    "Frogs",
    "Hunt frogs across a wide pond.",
    "A frog is worth as many points as the speed’s number, so faster play scores more.",
  ],
  rush: [
    "Rush",
    "Every bite makes you faster.",
    "Each food is worth 10 points, adds a segment of its colour and speeds you up.",
  ],
  maze: [
    "Maze",
    "Ten stages of rocks.",
    "Ten foods clear a stage, and each stage is faster. Clear all ten to win.",
  ],
  matrix: [
    "Matrix",
    "A tiny LED panel. Reach 39.",
    "Each food is worth 1 point. Grow to a length of 39 to win.",
  ],
  daily: [
    "Daily",
    "Today’s board, the same for all.",
    "Rocks, speed and food change every day. Play each day to keep your streak.",
  ],
  duel: [
    "Duel",
    "Outlive a friend or a rival.",
    "A round goes to the last snake alive or, when time is up, to the longest. The first to three rounds wins, or after nine whoever has the most.",
  ],
  arena: [
    "Arena",
    "Outscore a field of rivals.",
    "The highest score wins when time is up. A food is worth 10 points, and a snake that dies on yours 50. If you die you soon come back, short again but with your score.",
  ],
  journey: [
    "Journey",
    "Forty stages, from the orchard to the moon.",
    "Eat the stage’s number of foods to clear it. The quicker you are, the more stars you win. If you are stuck, skip it and come back later.",
  ],
  quest: [
    "Quest",
    "A new challenge each day, the same for all.",
    "Eat the day’s number of foods under its twists. The quicker you are, the better the medal. A day of this or of Daily counts for your streak.",
  ],
};
