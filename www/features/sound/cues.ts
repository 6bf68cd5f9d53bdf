// The sounds that go with a step's own: those of twists, of several snakes, and of the clock.
import type { Note } from "../../core/audio/synth.ts";
import type { Cue } from "../../engine/data";
import { arpeggio, CUE_SOUNDS } from "../../engine/twists.ts";

export type Heard = Cue | "caught" | "felled" | "returned" | "counted" | "ticked";

/** Of several at once, the most urgent are heard. */
export const CUES: Record<Heard, [urgency: number, notes: Note[]]> = {
  ...CUE_SOUNDS,
  ticked: [88, [["bell", 31, 0, 0.08, 0.14]]],
  felled: [86, arpeggio(0, 0.06, 0.18, 12, 19, 24, 31)],
  returned: [84, [["pluck", 0, 0, 0.18, 0.18, 19]]],
  counted: [82, [["pluck", 12, 0, 0.12, 0.16]]],
  caught: [72, arpeggio(0, 0.045, 0.16, 19, 24, 28, 31, 36)],
};

/** More of these at once would be only a noise. */
export const MOST_CUES_AT_ONCE = 2;
