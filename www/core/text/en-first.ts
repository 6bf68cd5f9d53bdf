// The features' words that a first game shows. Their others are in their own folders, and come later.
import { count } from "./en-grammar.ts";

export const enFirst = {
  solo: {
    maze: "Stage",
    frogs: "Frogs",
    mazeReady: (stage: number) => `Stage ${stage} is ready`,
    best: "Best",
    oldBest: "Old best",
    fastest: "Best",
    gap: "Gap",
    timeLeft: "Time left",
    splits: "Splits",
    progress: {
      first: "No best score yet",
      bestYet: "Your best so far",
      best: {
        behind: (points: number) => `${points} to reach your best`,
        level: "Level with your best",
        ahead: (points: number) => `${points} past your best`,
      },
      ghost: {
        behind: (points: number) => `${points} to reach the ghost’s score`,
        level: "Level with the ghost’s score",
        ahead: (points: number) => `${points} past the ghost’s score`,
      },
    },
    toGo: (foods: number) => `${count(foods, "food")} to go`,
    assistedGhost: "Autopilot’s ghost",
    runResult: (game: string, foods: number, time: string) =>
      `Tanchi ${game}: ${count(foods, "food")} in ${time}`,
    modeResult: (game: string, score: number, time: string) =>
      `Tanchi ${game}: ${count(score, "point")} in ${time}`,
  },
  journey: { fresh: "Forty stages" },
  daily: {
    today: "Today’s quest",
    fresh: "New each day",
    medals: { 1: "Bronze", 2: "Silver", 3: "Gold" } as Partial<Record<number, string>>,
    streak: (days: number) => `${days}-day streak`,
  },
  multiplayer: { arenaLine: "You against five rivals", enterArena: "Enter the arena" },
  twists: { offer: "Twists", offerLine: "Change the rules" },
  replays: { replay: "Replay" },
  scores: { title: "Top five", yourName: "Your name (optional)", nameless: "Anonymous" },
  menu: { title: "Modes" },
  settings: { title: "Settings" },
  help: { title: "Help" },
};
