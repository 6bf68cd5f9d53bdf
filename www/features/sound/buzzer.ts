// The effects as an old phone plays them, in the `lcd` look.
import { foodPitch, type SoundEffect } from "../../core/audio/effects.ts";
import type { Note } from "../../core/audio/synth.ts";

const VOLUME = 0.05;

/** A buzzer plays one note at a time. A pitch left out is a rest. */
const buzz = (from: number, each: number, pitches: (number | undefined)[], volume = VOLUME) =>
  pitches.flatMap((pitch, index): Note[] =>
    pitch === undefined ? [] : [["square", pitch, from + index * each, each * 0.8, volume]],
  );

/** It has no noise and no low notes, so a thud goes up by two octaves and any other note by one. */
function beepOf([timbre, pitch, at, lasts, volume, slideTo = pitch]: Note): Note[] {
  if (timbre === "noise") return [];
  const up = timbre === "thud" ? 24 : 12;
  return [
    ["square", pitch + up, at, Math.min(lasts, 0.15), Math.min(volume / 2, VOLUME), slideTo + up],
  ];
}

export function beepsOf(effect: SoundEffect): Note[] {
  switch (effect.name) {
    case "eat":
      return buzz(0, 0.06, [foodPitch(effect.foodValue, effect.streak) + 12]);
    case "cue":
      return effect.notes.flatMap(beepOf);
    case "stage":
      return buzz(0, 0.09, [24, 28, 31]);
    case "win":
      return buzz(0, 0.11, [24, 24, 31, undefined, 28, 28, 33, undefined, 31, 33, 36, 36, 36]);
    case "death":
      return buzz(0, 0.13, [19, 13, 7], 0.07);
    case "record":
      return buzz(0.5, 0.09, [24, 31, 24, 31, 36]);
  }
}
