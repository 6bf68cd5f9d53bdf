// The features' words that a first game shows. Their others are in their own folders, and come later.
import { count } from "./en-grammar.ts";

export const enFirst = {
  solo: {
    maze: "Maze",
    frogs: "Frogs",
    mazeReady: (stage: number) => `Maze ${stage} is ready`,
    best: "Best",
    oldBest: "Old best",
    fastest: "Best",
    ahead: "Ahead",
    behind: "Behind",
    tied: "Tied",
    splitAt: (foods: number) => `First ${foods}`,
    timeLeft: "Time left",
    splits: "Splits",
    progress: {
      first: "No best score yet",
      bestYet: "Your best so far",
      best: {
        behind: (points: number) => `${points} more to reach your best`,
        level: "As good as your best",
        ahead: (points: number) => `${points} more than your best`,
      },
      target: {
        behind: (points: number) => `${points} more to reach the target`,
        level: "As good as the target",
        ahead: (points: number) => `${points} more than the target`,
      },
    },
    toExit: "Head for the exit!",
    toGo: (foods: number) => `${foods} more to eat`,
    assistedGhost: "Autopilot’s ghost",
    runResult: (game: string, foods: number, time: string) =>
      `Tanchi ${game}: ${count(foods, "food")} in ${time}`,
    modeResult: (game: string, score: number, time: string) =>
      `Tanchi ${game}: ${count(score, "point")} in ${time}`,
  },
  classic: { line: "Eat and grow" },
  journey: { fresh: "Forty stages" },
  daily: {
    numbered: (day: number) => `No. ${day}`,
    medals: { 1: "Bronze", 2: "Silver", 3: "Gold" } as Partial<Record<number, string>>,
    streak: (days: number) => `${days}-day streak`,
  },
  battle: { name: "Battle", line: "Snake against snake" },
  replays: { replay: "Replay", reply: "Send back" },
};
