// Pellets come several a second, so a meal is only a soft drop, which rises while they keep coming.

import { foodPitch, notesOf, type SoundEffect } from "../../core/audio/effects.ts";
import type { Note } from "../../core/audio/synth.ts";
import type { Change, Status } from "../../engine/index.ts";
import { PLAYER } from "./names.ts";

const NOTES = {
  boost: [["noise", 20, 0, 0.3, 0.07, 36]],
  kill: [
    ["noise", 36, 0, 0.14, 0.14, 20],
    ["bell", 19, 0.04, 0.25, 0.12],
    ["bell", 26, 0.13, 0.4, 0.12],
  ],
} satisfies Record<string, Note[]>;

export function soundsOf({ status }: Change, before: Status | undefined): SoundEffect[] {
  const { endless, game } = status;
  if (!endless || game.phase !== "running" || before?.game.phase !== "running") return [];
  const meals = game.eaten - before.game.eaten;
  const drop: Note = ["pluck", foodPitch(Math.min(meals, 6), 1 + (game.eaten % 4)), 0, 0.09, 0.07];
  const notes = [
    ...(meals > 0 ? [drop] : []),
    ...(game.boost && !before.game.boost ? NOTES.boost : []),
    ...(endless.fresh.some(({ killer }) => killer === PLAYER) ? NOTES.kill : []),
    ...(endless.fresh.some(({ seat }) => seat === PLAYER) ? notesOf({ name: "death" }) : []),
  ];
  return notes.length ? [{ name: "cue", notes }] : [];
}
