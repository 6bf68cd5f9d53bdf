// The sound of each thing that a twist does, and of what happens among several snakes.
import type { Cue } from "../engine/data";
import type { Note } from "./synth.ts";

export type Heard = Cue | "caught" | "felled" | "returned" | "counted";

/** Those that come with a meal wait until the bite has been heard. */
const AFTER = 0.12;

/** One note after another, each as long as the wait for the next. */
const notes = (from: number, each: number, volume: number, ...pitches: number[]) =>
  pitches.map((pitch, index): Note => [pitch, from + index * each, each * 1.5, volume]);

/** The most pressing first. What happens at nearly every step is quiet, and comes last. */
export const CUES: Record<Heard, Note[]> = {
  blasted: [
    [-14, 0, 0.45, 0.45, -34],
    [-5, 0.02, 0.2, 0.2, -29],
  ],
  felled: notes(0, 0.06, 0.2, 12, 19, 24, 31),
  returned: [[0, 0, 0.18, 0.18, 19]],
  counted: [[12, 0, 0.12, 0.16]],
  lit: notes(0, 0.05, 0.12, 30, 31, 30, 31),
  starving: notes(0, 0.16, 0.26, -12, -13),
  poisoned: [
    [13, 0, 0.16, 0.18, 6],
    [6, 0.15, 0.16, 0.18, 11],
    [11, 0.3, 0.25, 0.18, 1],
  ],
  recovered: notes(0, 0.07, 0.13, 7, 14),
  caught: notes(0, 0.045, 0.16, 19, 24, 28, 31, 36),
  landed: notes(AFTER, 0.04, 0.1, 26, 28, 26, 28, 26),
  escaped: [[26, 0, 0.3, 0.08, 14]],
  unlocked: [
    [31, 0, 0.04, 0.14],
    [24, 0.07, 0.25, 0.16],
  ],
  opened: notes(0, 0.06, 0.2, -5, 7, 16),
  flipped: [
    [19, AFTER, 0.1, 0.14, 7],
    [7, AFTER + 0.1, 0.12, 0.14, 19],
  ],
  warped: [[0, 0, 0.22, 0.15, 28]],
  raised: [[-22, AFTER, 0.28, 0.35, -12]],
  laid: notes(AFTER, 0.09, 0.18, -3, -3),
  bumped: [[-5, 0, 0.14, 0.25, 0]],
  shrank: [[9, 0, 0.09, 0.1, 2]],
  broke: notes(0, 0.03, 0.15, 22, 15, 6),
  steered: [[12, 0, 0.09, 0.14, 19]],
  hopped: [[14, 0, 0.12, 0.13, 26]],
  cracked: notes(0, 0.025, 0.13, 34, 27),
  pushed: [[-15, 0, 0.1, 0.3, -17]],
  shed: [[24, AFTER, 0.25, 0.06, 4]],
  glowed: [
    [28, AFTER, 0.5, 0.05],
    [35, AFTER + 0.08, 0.5, 0.04],
  ],
  echoed: notes(AFTER, 0.12, 0.07, 12, 12),
  crossed: [[21, 0, 0.07, 0.09, 16]],
  slid: [[33, 0, 0.14, 0.04, 36]],
  pulled: [[-3, 0, 0.08, 0.09, 4]],
  bounced: [[16, 0, 0.04, 0.05]],
};
