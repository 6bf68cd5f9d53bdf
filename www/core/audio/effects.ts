// The effects of a first classic game. The other sounds come later, in www/features/sound.
import type { Note } from "./synth.ts";

export type SoundEffect =
  | { name: "eat"; foodValue: number; streak: number }
  | { name: "cue"; notes: Note[] }
  | { name: "stage" | "win" | "death" | "record" };

/** Do, re, mi, sol, la and on, which suit the tunes. A richer food and a longer streak are higher. */
const FOOD_PITCHES = [7, 9, 12, 14, 16, 19, 21, 24, 26, 28];

export const foodPitch = (value: number, streak: number) =>
  FOOD_PITCHES[Math.min(value - 1 + streak - 1, FOOD_PITCHES.length - 1)] ?? 12;

const fanfare = (from: number, ...pitches: number[]) =>
  pitches.map(
    (pitch, index): Note => ["pluck", pitch, from + index * 0.09, 0.3 + index * 0.08, 0.16],
  );

export function notesOf(effect: SoundEffect): Note[] {
  switch (effect.name) {
    case "eat": {
      const pitch = foodPitch(effect.foodValue, effect.streak);
      // The teeth go in, and then the food gives way.
      return [
        ["pluck", pitch, 0.01, 0.2, 0.18],
        ["noise", 40, 0, 0.05, 0.16],
        ["noise", 34, 0.04, 0.1, 0.14, 24],
      ];
    }
    case "cue":
      return effect.notes;
    case "stage":
      return fanfare(0, 7, 12, 16, 19);
    case "win":
      // A run up, and then a drum and a cymbal under the last chord.
      return [
        ...fanfare(0, 0, 4, 7, 12, 9, 14, 16, 19, 24),
        ...fanfare(1.2, 12, 16, 19, 24, 28),
        ["thud", -12, 0, 1.2, 0.14],
        ["thud", -12, 1.2, 1.8, 0.18],
        ["noise", 54, 1.2, 1.8, 0.08],
      ];
    case "death":
      // A crack, a thud with its rubble, and a falling groan.
      return [
        ["noise", 40, 0, 0.08, 0.2, 28],
        ["thud", -3, 0.02, 0.45, 0.24, -22],
        ["noise", 18, 0.06, 0.45, 0.16, 4],
        ["reed", 7, 0.12, 0.7, 0.16, -8],
      ];
    case "record":
      return fanfare(0.5, 12, 16, 19, 24);
  }
}
