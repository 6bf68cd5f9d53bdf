import type { Mode } from "../../engine/index.ts";

const SPEEDS = [
  "snail",
  "tortoise",
  "duck",
  "rabbit",
  "bicycle",
  "car",
  "train",
  "plane",
  "rocket",
];

export const en = {
  /** What makes each mode different. */
  lines: {
    classic: "Eat, grow and fill the board.",
    digits: "Eat a 5, and grow by 5.",
    sprint: "A tall page, faster every 10 points.",
    blocks: "A square snake on graph paper.",
    frogs: "Hunt frogs in a big pond.",
    rush: "Every bite makes you faster.",
    maze: "Find your way through ten mazes.",
    matrix: "A tiny screen. Grow to 39 lights.",
    daily: "New rocks each day, the same for all.",
    duel: "The last snake alive wins the round.",
    arena: "Score the most before time is up.",
    journey: "Forty stages, from the orchard to the moon.",
    puzzle: "Eat everything, then reach the exit.",
    endless: "An open field, any angle, and a crowd to outgrow.",
    quest: "A new challenge each day, the same for all.",
  } satisfies Record<Mode, string>,
  speedLike: (level: number) => `${level}, like a ${SPEEDS[level - 1]}`,
  ownSpeed: "This game sets its own speed.",
  twists: "Twists",
  watchItPlay: "Watch",
  briefing: "This game",
  explained: (task: string) =>
    `${task}. Every try starts the same, with the food in the same places.`,
  unfinished: "Unfinished games",
  noneUnfinished: "You have no unfinished games.",
  continueGame: (name: string) => `Continue ${name}`,
  aRace: (mode: string) => `the ${mode} race`,
  discard: (name: string) => `Delete ${name}`,
};
