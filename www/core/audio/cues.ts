// The sounds that go with a step's own: those of twists, and of what happens among several snakes.
import type { Cue } from "../../engine/data";
import { arpeggio, CUE_SOUNDS } from "../../engine/twists.ts";
import type { Note } from "./synth.ts";

export type Heard = Cue | "caught" | "felled" | "returned" | "counted";

/** Of several at once, the most urgent are heard. */
export const CUES: Record<Heard, [urgency: number, notes: Note[]]> = {
  ...CUE_SOUNDS,
  felled: [86, arpeggio(0, 0.06, 0.2, 12, 19, 24, 31)],
  returned: [84, [[0, 0, 0.18, 0.18, 19]]],
  counted: [82, [[12, 0, 0.12, 0.16]]],
  caught: [72, arpeggio(0, 0.045, 0.16, 19, 24, 28, 31, 36)],
};
