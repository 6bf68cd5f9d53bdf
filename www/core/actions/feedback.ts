// Lets the player hear, see and feel the events of a step.

import type { Change, Status, StepEvent } from "../../engine/index.ts";
import type { SoundEffect } from "../audio/effects.ts";
import { ask, type Model } from "../model/index.ts";
import { playersEvents } from "../queries/board.ts";
import { announce, describeChange } from "./announcements.ts";

/** A game watched faster than this would only rattle. */
const FASTEST_WITH_SOUND = 2;

const VIBRATIONS = { eat: [12], stage: [20, 60, 20], win: [20, 60, 20, 60, 60], death: [90] };

type Effect = SoundEffect & { name: keyof typeof VIBRATIONS };

/** A player's death is heard as it happens, and over the end of a round that it brings. */
function effectOfMultiplayer(change: Change): Effect | undefined {
  const own = playersEvents(change);
  const has = (kind: string, events = own) => events.some((event) => event.kind === kind);
  if (has("won")) return { name: "win" };
  if (has("died")) return { name: "death" };
  if (["cleared", "lost", "won"].some((kind) => has(kind, change.events))) return { name: "stage" };
  return own.flatMap((event) => effectsOf(event, change.status)).at(-1);
}

function effectsOf(event: StepEvent, { streak, game, cheer }: Status): Effect[] {
  if (event.kind === "ate") return [{ name: "eat", foodValue: event.value, streak }];
  if (event.kind === "cleared") return [{ name: "stage" }];
  if (event.kind === "won") return [{ name: cheer === "grand" ? "win" : "stage" }];
  // Lasting until time is up is no crash.
  return event.kind === "lost" ? [{ name: game.cause === "time" ? "stage" : "death" }] : [];
}

export function giveFeedback(model: Model, change: Change, before?: Status): void {
  const { role, speed, game, scoreboard } = change.status;
  const isOwn = role === "own";
  // A room's game goes on while nobody looks.
  const isHeard = speed <= FASTEST_WITH_SOUND && model.attention.sight !== "hidden";
  // The last outranks what led up to it, as a win does the meal that made it.
  const effect = scoreboard
    ? effectOfMultiplayer(change)
    : change.events.flatMap((event) => effectsOf(event, change.status)).at(-1);
  if (effect && isHeard) {
    model.outbox.sounds.push(effect);
    if (game.phase === "over" && model.result?.isRecord && !scoreboard) {
      model.outbox.sounds.push({ name: "record" });
      model.match?.celebrateRecord?.();
    }
    if (isOwn && model.settings.get("vibration") && model.hasFocus) {
      model.device.vibrate(VIBRATIONS[effect.name]);
    }
  }

  if (isHeard) model.outbox.sounds.push(...ask("cues", change, before).flat());

  const news = describeChange(model, change);
  // A game that the reader is not in has no business interrupting them.
  if (news && model.hasFocus && (isOwn || effect?.name !== "eat")) announce(model, news);
}
