// The music of the garden, of battles, and of each chapter of the journey.
import type { Timbre } from "../../core/audio/synth.ts";

/** A pattern has a character for each eighth, and a dot holds or rests. */
export interface Arrangement {
  /** In seconds: how long an eighth is, and how late every second one comes. */
  eighth: number;
  swing?: number;
  /** One octave, in semitones from middle C. */
  scale: number[];
  /** A digit is a degree of the scale, and spaces part the bars. */
  melody: string;
  /** Who plays the melody, and for how many eighths a note rings. */
  lead: Timbre;
  rings: number;
  /** The root of each bar, and who plays one bar's pattern over it: semitones, in hexadecimal. */
  roots: number[];
  bass: Timbre;
  bar: string;
  /** The initials of `DRUMS` in tune.ts. */
  drums: string;
}

/** A pentatonic stroll. */
export const GARDEN: Arrangement = {
  eighth: 0.31,
  swing: 0.04,
  scale: [7, 9, 12, 14, 16],
  melody:
    "4.5.6.54 3.4.1... 2.3.4.65 3...0.1. 4.5.6.78 6.5.4.3. 1.2.4.32 2....... " +
    "6..7..6. 5.4.5... 7..8..76 5...3.5. 6.76.5.4 3.4.6.4. 3.21.03. 2.......",
  lead: "flute",
  rings: 4,
  roots: [0, -3, -7, -5, 0, -3, -7, 0, -7, 0, -3, -5, -7, -3, -5, 0],
  bass: "pluck",
  bar: "0.7.c.7.",
  drums: "..h...h.",
};

/** A Phrygian charge, over a kick and a snare. */
export const BATTLE: Arrangement = {
  eighth: 0.18,
  scale: [4, 5, 7, 9, 11, 12, 14],
  melody: "7.77.467 8.7.5.8. 7.77.479 8.6.8.63 4.47.479 8.88.578 9.7.4.79 8.6.8...",
  lead: "thud",
  rings: 3,
  roots: [4, 5, 4, 2],
  bass: "reed",
  bar: "0..0..c.",
  drums: "k.s.kks.",
};

export const CHAPTERS: Arrangement[] = [
  // The orchard: a plucked jig in F major, with a wood block.
  {
    eighth: 0.21,
    scale: [5, 7, 9, 10, 12, 14, 16],
    melody: "0247.4 5.74.2 3.5875 4.68.. 9747.9 8753.5 468641 7.47..",
    lead: "pluck",
    rings: 3,
    roots: [5, 2, -2, 0, 5, -2, 0, 5],
    bass: "reed",
    bar: "0..7..",
    drums: "b..b.b",
  },
  // The shore: a Mixolydian calypso on a steel pan, with a shaker and breaking waves.
  {
    eighth: 0.25,
    swing: 0.03,
    scale: [7, 9, 11, 12, 14, 16, 17],
    melody: "4..7..4. 6..5..3. 5..3.57. 4....... 7..9..7. 8..6..3. 5.75.3.1 2..0....",
    lead: "bell",
    rings: 3,
    roots: [-5, -7, 0, -5],
    bass: "thud",
    bar: "0..7..c.",
    drums: "w..h..h...hh..h.",
  },
  // The old town: a Dorian waltz on a reed, with a street drum.
  {
    eighth: 0.23,
    scale: [2, 4, 5, 7, 9, 11, 12],
    melody: "7..64. 5.3.5. 6..789 8.4... 9..87. 5.7.53 4.6.86 7.....",
    lead: "reed",
    rings: 5,
    roots: [2, -5, 0, -3, 2, -5, -3, 2],
    bass: "pluck",
    bar: "0.c.c.",
    drums: "k.h.s.",
  },
  // The snow mountain: slow bells in the hirajoshi scale, with sleigh bells and wind.
  {
    eighth: 0.34,
    scale: [9, 11, 12, 16, 17],
    melody: "5...3.2. 4.....5. 7.6.5.4. 3....... 8...7.5. 4...7.5. 6.3.4.1. 0.......",
    lead: "bell",
    rings: 6,
    roots: [9, 5, 2, 4, 9, 5, 4, 9],
    bass: "flute",
    bar: "0...7...",
    drums: "h.hh....w.......",
  },
  // The moon: whole tones adrift in seven time, over a heartbeat.
  {
    eighth: 0.38,
    scale: [12, 14, 16, 18, 20, 22],
    melody: "0.2.5.. ..4.3.. 1.3.6.. ..7.5.. 8..6..4 ..5.2.. 3.1.4.. 0......",
    lead: "flute",
    rings: 6,
    roots: [0, 2, -2, 0],
    bass: "bell",
    bar: "0..8...",
    drums: "kk.....",
  },
];
