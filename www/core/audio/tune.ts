// "Garden Path": sixteen pentatonic bars over a walking accompaniment. It comes round in three
// guises, one of them with the melody mostly at rest, so the whole repeats only every 2 minutes.
import type { Note } from "./synth.ts";

export const EIGHTH_SECONDS = 0.31;

/** A digit is a degree of the scale, from the G below middle C; a dot holds or rests. */
const MELODY = [
  "4.5.6.54",
  "3.4.1...",
  "2.3.4.65",
  "3...0.1.",
  "4.5.6.78",
  "6.5.4.3.",
  "1.2.4.32",
  "2.......",
  "6..7..6.",
  "5.4.5...",
  "7..8..76",
  "5...3.5.",
  "6.76.5.4",
  "3.4.6.4.",
  "3.21.03.",
  "2.......",
].join("");
const SCALE = [-5, -3, 0, 2, 4, 7, 9, 12, 14];
/** The root of each bar: C, A, F, G and so on. */
const ROOTS = [0, -3, -7, -5, 0, -3, -7, 0, -7, 0, -3, -5, -7, -3, -5, 0];
/** Root, fifth and octave suit major and minor bars alike. */
const ACCOMPANIMENT = [-12, undefined, -5, undefined, 0, undefined, -5, 0];

/** The notes that begin on one eighth of the endless tune. */
export function notesAt(eighth: number): Note[] {
  const place = eighth % MELODY.length;
  const guise = Math.floor(eighth / MELODY.length) % 3;
  const beat = place % 8;
  const swing = (beat % 2) * 0.04;
  const notes: Note[] = [];

  const interval = ACCOMPANIMENT[beat];
  if (interval !== undefined && (beat < 7 || guise)) {
    notes.push([(ROOTS[place >> 3] ?? 0) + interval, swing, beat ? 0.9 : 2, beat ? 0.035 : 0.07]);
  }
  const pitch = SCALE[Number.parseInt(MELODY.charAt(place), 10)];
  if (pitch !== undefined && (guise < 2 || !beat)) {
    notes.push([pitch + 12, swing, 1.3, beat % 4 ? 0.045 : 0.06]);
    if (guise) notes.push([pitch + 24, swing + EIGHTH_SECONDS * 1.5, 0.8, 0.012]);
  }
  return notes;
}
