import { CUES, type Heard } from "./cues.ts";
import type { Note } from "./synth.ts";

export type SoundEffect =
  | { name: "eat"; foodValue: number; streak: number }
  | { name: "cue"; cue: Heard }
  | { name: "stage" | "win" | "death" | "record" };

/** Do, re, mi, sol, la and on, in the key of the tune. A richer food and a longer streak are higher. */
const FOOD_PITCHES = [7, 9, 12, 14, 16, 19, 21, 24, 26, 28];

const foodPitch = (value: number, streak: number) =>
  FOOD_PITCHES[Math.min(value - 1 + streak - 1, FOOD_PITCHES.length - 1)] ?? 12;

const fanfare = (from: number, ...pitches: number[]) =>
  pitches.map((pitch, index): Note => [pitch, from + index * 0.09, 0.3 + index * 0.08, 0.18]);

export function notesOf(effect: SoundEffect): Note[] {
  switch (effect.name) {
    case "eat": {
      const pitch = foodPitch(effect.foodValue, effect.streak);
      return [
        [pitch, 0, 0.16, 0.22],
        [pitch + 12, 0.05, 0.2, 0.07],
      ];
    }
    case "cue":
      return CUES[effect.cue][1];
    case "stage":
      return fanfare(0, 7, 12, 16, 19);
    case "win":
      return [...fanfare(0, 0, 4, 7, 12, 9, 14, 16, 19, 24), ...fanfare(1.2, 12, 16, 19, 24, 28)];
    case "death":
      return [
        [-8, 0, 0.25, 0.4, -26],
        [2, 0.08, 0.6, 0.16, -10],
      ];
    case "record":
      return fanfare(0.5, 12, 16, 19, 24);
  }
}

/** A buzzer plays one note at a time, all equally loud. A pitch left out is a rest. */
const buzz = (from: number, each: number, ...pitches: (number | undefined)[]) =>
  pitches.flatMap((pitch, index): Note[] =>
    pitch === undefined ? [] : [[pitch, from + index * each, each * 0.8, 0.05]],
  );

export function beepsOf(effect: SoundEffect): Note[] {
  switch (effect.name) {
    case "eat":
      return buzz(0, 0.06, foodPitch(effect.foodValue, effect.streak) + 12);
    case "cue":
      return CUES[effect.cue][1].map(([pitch, at, lasts, volume, slideTo = pitch]) => [
        pitch + 12,
        at,
        Math.min(lasts, 0.15),
        Math.min(volume / 2, 0.05),
        slideTo + 12,
      ]);
    case "stage":
      return buzz(0, 0.09, 24, 28, 31);
    case "win":
      return buzz(0, 0.11, 24, 24, 31, undefined, 28, 28, 33, undefined, 31, 33, 36, 36, 36);
    case "death":
      return buzz(0, 0.13, 13, 7, 1);
    case "record":
      return buzz(0.5, 0.09, 24, 31, 24, 31, 36);
  }
}
