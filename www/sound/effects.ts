import type { Note } from "./synth.ts";

export type SoundEffect =
  { name: "eat"; foodValue: number } | { name: "stage" | "win" | "death" | "record" };

/** Do, re, mi, sol, la: one for each value of food, and all in the key of the tune. */
const FOOD_PITCHES = [12, 14, 16, 19, 21];

const run = (from: number, ...pitches: number[]) =>
  pitches.map((pitch, index): Note => [pitch, from + index * 0.09, 0.3 + index * 0.08, 0.18]);

export function notesOf(effect: SoundEffect): Note[] {
  switch (effect.name) {
    case "eat": {
      const pitch = FOOD_PITCHES[effect.foodValue - 1] ?? 12;
      return [
        [pitch, 0, 0.16, 0.22],
        [pitch + 12, 0.05, 0.2, 0.07],
      ];
    }
    case "stage":
      return run(0, 7, 12, 16, 19);
    case "win":
      return run(0, 0, 4, 7, 12, 9, 14, 16, 19, 24);
    case "death":
      return [
        [-8, 0, 0.25, 0.4, -26],
        [2, 0.08, 0.6, 0.16, -10],
      ];
    case "record":
      return run(0.7, 12, 16, 19, 24);
  }
}
