import { count } from "../../core/text/en-grammar.ts";
import type { Tally } from "../../engine/index.ts";
import { en as stages } from "./stages/en.ts";

const times = (number: number) => ["once", "twice"][number - 1] ?? `${number} times`;

export const en = {
  stars: (stars: number) => count(stars, "star"),
  /** Each has a name, and its part of the story. */
  chapters: [
    [
      "The orchard",
      "One night, a bite is missing from the moon. A small snake sets out to see who took it.",
    ],
    ["The shore", "The gulls saw a shadow cross the sea. The only boat is Captain Hermit’s."],
    [
      "The old town",
      "Every lantern is lit against the dark. The thief went north, and Nian bars the gate.",
    ],
    ["The snow mountain", "From the summit, the moon is one leap away. Old Frost lets nobody up."],
    ["The moon", "Only a sliver is left, and the Sky Dog is still hungry."],
  ],
  lastWords:
    "The Sky Dog coughs up the moon. It was only hungry, which a snake can understand. So they share a mooncake, and the orchard has its light again.",
  stages,
  tasks: {
    eat: (foods: number) => `Eat ${foods}`,
    exit: (foods: number) => `Eat ${foods}, then exit`,
    race: (foods: number) => `First to ${foods}`,
    outlive: (_: number) => "Be the last alive",
    trap: (falls: number) => `Trap it ${times(falls)}`,
  },
  /** Each has a word for the header, and a sentence. */
  feats: {
    turns: ["Turns", (most) => `Turn at most ${most} times`],
    meals: ["In all", (least) => `Eat ${least} in all`],
    losses: ["Lost", (most) => `Lose at most ${most} to rivals`],
    catches: ["Caught", (least) => `Make it hit you ${times(least)}`],
    laps: ["Edges", (least) => `Cross the edge ${least} times`],
    beetles: ["Beetles", (least) => `Catch ${count(least, "beetle")}`],
    bumps: ["Bumps", (most) => `Bump at most ${most} times`],
    warps: ["Portals", (least) => `Take ${least} portals`],
    pushes: ["Pushes", (most) => `Push at most ${most} times`],
    blasts: ["Blasts", (least) => `Set off ${least} mines`],
    breaks: ["Broken", (least) => `Break ${count(least, "arrow")}`],
    slides: ["Slides", (least) => `Slide ${least} times`],
    crossings: ["Gaps", (least) => `Pass through ${least} gaps`],
    toadstools: ["Dizzy", (most) => `Eat ${most ? `at most ${most} toadstools` : "no toadstool"}`],
    echoes: ["Twin", (least) => `Let the twin eat ${least}`],
    pangs: [
      "Hungry",
      (most) => (most ? `Go into the red at most ${times(most)}` : "Never let the bar turn red"),
    ],
  } as Record<Tally, [string, (number: number) => string]>,
  aRival: "A rival",
  beaten: "Beaten",
  has: (rival: string, foods: number) => `${rival} has ${foods}`,
  outEaten: "Beaten to it",
  inTime: (time: string) => `Finish in ${time}`,
  forStars: (time: string, feat: string) => `For a star each: ${time}. ${feat}`,
  won: "Won",
  missed: "Not won",
  bossBeaten: (boss: string) => `${boss} is beaten!`,
  onward: "Travel on",
  ending: "The ending",
  starsOf: (won: number, most: number) => `${won} of ${most} stars`,
  within: (rank: string, time: string) => `Finish in ${time} for ${rank.toLowerCase()}`,
  timeFor: (rank: string) => `For ${rank.toLowerCase()}`,
  cleared: (stage: number) => `Stage ${stage} cleared!`,
  end: "You have saved the moon!",
  next: "Next stage",
  retry: "Try again",
  retryShort: "Retry",
  skipIt: "Skip",
  map: "Map",
  skipped: "Skipped",
  locked: "Not reached yet",
  nextHint: (key: string) => `Press ${key} for the next stage`,
  onHint: (key: string) => `Press ${key} to go on`,
  retryHint: (key: string) => `Press ${key} to try again`,
  shared: (stage: number) => `Tanchi Journey, stage ${stage}`,
};
