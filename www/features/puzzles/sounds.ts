// What a move sounds like. The game has taken it at once, so each sound waits for its motion to show.

import { notesOf, type SoundEffect } from "../../core/audio/effects.ts";
import type { Note } from "../../core/audio/synth.ts";
import type { Change } from "../../engine/index.ts";

/** In seconds, as in crates/render/src/puzzle/timeline.rs. */
const [CRAWL, FIRST_FALL] = [0.12, 0.15];

export const NOTES = {
  moved: [["pluck", 7, 0, 0.06, 0.05]],
  refused: [["reed", 3, 0, 0.08, 0.07, 0]],
  undone: [["pluck", 14, 0, 0.08, 0.06, 7]],
  redone: [["pluck", 7, 0, 0.08, 0.06, 14]],
  restarted: [["pluck", 19, 0, 0.2, 0.08, 4]],
  pushed: [
    ["noise", 22, 0, 0.14, 0.1, 18],
    ["reed", 2, 0, 0.1, 0.04],
  ],
  landed: [["thud", 5, 0, 0.16, 0.16, -5]],
  opened: [
    ["bell", 24, 0.15, 0.3, 0.1],
    ["bell", 31, 0.25, 0.4, 0.1],
  ],
} satisfies Record<string, Note[]>;

const after = (seconds: number, notes: Note[]) =>
  notes.map(([timbre, pitch, at, ...rest]): Note => [timbre, pitch, at + seconds, ...rest]);

export function soundsOf({ status: { puzzle, game, cheer } }: Change): SoundEffect[] {
  const deed = puzzle?.deed;
  if (!deed) return [];
  const isMove = deed.kind === "moved";
  const ending = cheer ? (cheer === "grand" ? "win" : "stage") : game.cause && "death";
  const last = ending ? notesOf({ name: ending }) : deed.falls ? NOTES.landed : [];
  const notes = [
    ...(deed.hasEaten
      ? notesOf({ name: "eat", foodValue: 1, streak: game.eaten })
      : NOTES[deed.kind]),
    ...(deed.pushed ? NOTES.pushed : []),
    ...(deed.hasEaten && !puzzle.foodLeft ? NOTES.opened : []),
    ...(isMove ? after(CRAWL + FIRST_FALL * Math.sqrt(deed.falls), last) : []),
  ];
  return [{ name: "cue", notes }];
}
