// Turns an arrangement into notes. It comes round in three guises: plain, with an echo, and with
// the melody mostly at rest. So the whole repeats only every third time.
import type { Note } from "../../core/audio/synth.ts";
import type { Arrangement } from "./arrangements.ts";

/** Kick, snare, hat, block, and wave or wind. */
const DRUMS: Record<string, Note> = {
  k: ["thud", -5, 0, 0.14, 0.05, -22],
  s: ["noise", 34, 0, 0.14, 0.04],
  h: ["noise", 54, 0, 0.06, 0.025],
  b: ["flute", 22, 0, 0.04, 0.04],
  w: ["noise", 36, 0, 3, 0.02, 18],
};

/** Near the end an eighth takes this share of its time. */
const HURRY = 0.8;

const cycle = <Item>(items: ArrayLike<Item>, index: number) =>
  items[Math.floor(index) % items.length] as Item;

export function playEighth(
  arrangement: Arrangement,
  eighth: number,
  isUrgent: boolean,
): [notes: Note[], seconds: number] {
  const { scale, roots, drums, lead, rings, bass, bar, swing = 0 } = arrangement;
  const melody = arrangement.melody.replaceAll(" ", "");
  const seconds = arrangement.eighth * (isUrgent ? HURRY : 1);
  // The melody takes no rest when it matters.
  const guise = isUrgent ? 0 : Math.floor(eighth / melody.length) % 3;
  const beat = eighth % bar.length;
  const late = (beat % 2) * swing;
  const notes: Note[] = [];

  const interval = Number.parseInt(cycle(bar, beat), 16);
  if (interval >= 0) {
    const pitch = cycle(roots, eighth / bar.length) - 12 + interval;
    notes.push([bass, pitch, late, seconds * (beat ? 3 : 6), beat ? 0.035 : 0.05]);
  }
  const degree = Number.parseInt(cycle(melody, eighth), 16);
  if (degree >= 0 && (guise < 2 || !beat)) {
    const pitch = cycle(scale, degree) + 12 * Math.floor(degree / scale.length);
    notes.push([lead, pitch, late, seconds * rings, 0.05]);
    if (guise) notes.push(["flute", pitch + 12, late + seconds * 1.5, seconds * 2, 0.012]);
  }
  const drum = DRUMS[cycle(drums, eighth)];
  if (drum) notes.push(drum);
  if (isUrgent) notes.push(["bell", eighth % 2 ? 31 : 36, late, 0.04, 0.03]);
  return [notes, seconds];
}
