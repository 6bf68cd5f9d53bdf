// Generated from the Rust types by `cargo test -p tanchi-web typescript`. Do not edit.
import type { Cue } from "./data";

/** Its pitch is in semitones from middle C, and its times are in seconds. */
type Note = [timbre: "pluck" | "thud" | "noise", pitch: number, at: number, lasts: number, volume: number, slideTo?: number];

/** One note after another, each a little longer than the wait for the next. */
export const arpeggio = (at: number, each: number, volume: number, ...pitches: number[]) =>
  pitches.map((pitch, index): Note => ["pluck", pitch, at + index * each, each * 1.5, volume]);

/** What each twist needs words for. A reason for a clash is with the first twist that gives it. */
export type TwistParts = {
  flying: { item: never; cue: "bounced"; cause: never; clash: never; gauge: false };
  shy: { item: never; cue: "hopped"; cause: never; clash: "motion"; gauge: false };
  magnet: { item: never; cue: "pulled"; cause: never; clash: never; gauge: false };
  bonus: { item: "beetle"; cue: "landed" | "escaped"; cause: never; clash: never; gauge: false };
  shells: { item: never; cue: "cracked"; cause: "shell"; clash: "ambush"; gauge: false };
  keys: { item: "key" | "chest"; cue: "unlocked"; cause: never; clash: never; gauge: false };
  crates: { item: "crate" | "mark"; cue: "pushed" | "opened"; cause: never; clash: "packing"; gauge: false };
  poison: { item: "toadstool"; cue: "poisoned" | "recovered"; cause: never; clash: never; gauge: true };
  walls: { item: never; cue: "raised"; cause: never; clash: never; gauge: false };
  portals: { item: "portal"; cue: "warped"; cause: never; clash: never; gauge: false };
  mines: { item: "mine"; cue: "laid" | "lit" | "blasted"; cause: "mine"; clash: never; gauge: false };
  arrows: { item: "arrow"; cue: "steered" | "broke"; cause: never; clash: never; gauge: false };
  ice: { item: "ice"; cue: "slid"; cause: never; clash: never; gauge: false };
  night: { item: never; cue: "glowed"; cause: never; clash: never; gauge: true };
  flip: { item: never; cue: "flipped"; cause: never; clash: never; gauge: false };
  gaps: { item: never; cue: "crossed"; cause: never; clash: never; gauge: false };
  mirror: { item: never; cue: "echoed"; cause: never; clash: never; gauge: false };
  moult: { item: "skin"; cue: "shed"; cause: "skin"; clash: never; gauge: false };
  hunger: { item: never; cue: "starving"; cause: "hunger"; clash: never; gauge: true };
  gentle: { item: never; cue: "bumped" | "shrank"; cause: never; clash: "starving"; gauge: false };
  order: { item: "sealed"; cue: "unsealed"; cause: never; clash: never; gauge: false };
  tide: { item: "water" | "wave"; cue: "swelled" | "flooded"; cause: "tide"; clash: never; gauge: true };
};

/** Of the cues of one step, only the two most urgent are heard. */
export const CUE_SOUNDS: Record<Cue, [urgency: number, notes: Note[]]> = {
  "bounced": [28, [["pluck", 16, 0, 0.04, 0.05]]],
  "hopped": [46, [["pluck", 14, 0, 0.12, 0.13, 26]]],
  "pulled": [30, [["thud", -3, 0, 0.08, 0.09, 4]]],
  "landed": [70, arpeggio(0.12, 0.04, 0.1, 26, 28, 26, 28, 26)],
  "escaped": [68, [["pluck", 26, 0, 0.3, 0.08, 14]]],
  "cracked": [44, [["noise", 48, 0, 0.05, 0.12, 36], ["pluck", 27, 0.025, 0.04, 0.13]]],
  "unlocked": [66, [["pluck", 31, 0, 0.04, 0.14], ["pluck", 24, 0.07, 0.25, 0.16]]],
  "pushed": [42, [["thud", -12, 0, 0.1, 0.12, -15], ["noise", 18, 0, 0.2, 0.1, 12]]],
  "opened": [64, arpeggio(0, 0.06, 0.18, 0, 7, 16)],
  "poisoned": [76, [["pluck", 13, 0, 0.16, 0.18, 6], ["pluck", 6, 0.15, 0.16, 0.18, 11], ["pluck", 11, 0.3, 0.25, 0.18, 1]]],
  "recovered": [74, arpeggio(0, 0.07, 0.13, 7, 14)],
  "raised": [58, [["thud", -15, 0.12, 0.28, 0.14, -5], ["noise", 12, 0.12, 0.28, 0.08, 18]]],
  "warped": [60, [["pluck", 0, 0, 0.22, 0.15, 28]]],
  "laid": [56, [["thud", -3, 0.12, 0.12, 0.18, -5], ["thud", -3, 0.21, 0.12, 0.18, -5]]],
  "lit": [80, [["pluck", 30, 0, 0.2, 0.1, 31], ["noise", 48, 0, 0.45, 0.08, 54]]],
  "blasted": [90, [["noise", 36, 0, 0.2, 0.12, 12], ["thud", -8, 0.01, 0.45, 0.14, -24], ["noise", 18, 0.06, 0.9, 0.18, 0]]],
  "steered": [48, [["pluck", 12, 0, 0.09, 0.14, 19]]],
  "broke": [50, [["noise", 40, 0, 0.08, 0.1, 28], ["pluck", 22, 0.01, 0.12, 0.13, 6]]],
  "slid": [32, [["pluck", 33, 0, 0.14, 0.04, 36]]],
  "glowed": [38, [["pluck", 28, 0.12, 0.5, 0.05], ["pluck", 35, 0.2, 0.5, 0.04]]],
  "flipped": [62, [["pluck", 19, 0.12, 0.1, 0.14, 7], ["pluck", 7, 0.22, 0.12, 0.14, 19]]],
  "crossed": [34, [["pluck", 21, 0, 0.07, 0.09, 16]]],
  "echoed": [36, arpeggio(0.12, 0.12, 0.07, 12, 12)],
  "shed": [40, [["pluck", 24, 0.12, 0.25, 0.06, 4], ["noise", 48, 0.12, 0.25, 0.05, 36]]],
  "starving": [78, [["thud", -8, 0, 0.24, 0.18, -12], ["thud", -9, 0.16, 0.24, 0.18, -13]]],
  "bumped": [54, [["thud", -5, 0, 0.14, 0.18, 0]]],
  "shrank": [52, [["pluck", 9, 0, 0.09, 0.1, 2]]],
  "unsealed": [45, arpeggio(0.12, 0.07, 0.11, 19, 23)],
  "swelled": [82, [["pluck", 17, 0, 0.26, 0.14], ["pluck", 12, 0.24, 0.42, 0.14], ["noise", 20, 0, 0.7, 0.07, 34]]],
  "flooded": [84, [["noise", 40, 0, 0.6, 0.14, 20], ["pluck", 14, 0, 0.3, 0.12, 2]]],
  "unbarred": [85, arpeggio(0.12, 0.07, 0.14, 12, 16, 19, 24)],
};
