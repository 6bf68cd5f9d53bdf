import type { Direction } from "../../engine/index.ts";
import { perform } from "../actions/commands.ts";
import { takesSwipes } from "../queries/board.ts";
import type { Surface } from "./surface.ts";

const SWIPE_PX = 16;
/** A thumb rolls a little as it presses a key of the pad. */
const SWIPE_FROM_PAD_PX = 36;
/** How much longer one way must be than the other, so that a diagonal does not zigzag. */
const DOMINANCE = 1.4;

interface Gesture {
  x: number;
  y: number;
  reach: number;
  seat: number;
  last?: Direction;
}

function directionOf({ x, y, reach }: Gesture, touch: Touch): Direction | undefined {
  const [dx, dy] = [touch.clientX - x, touch.clientY - y];
  const [across, along] = [Math.abs(dx), Math.abs(dy)];
  const [longer, shorter] = across > along ? [across, along] : [along, across];
  if (longer < reach || longer < shorter * DOMINANCE) return undefined;
  return across > along ? (dx < 0 ? "left" : "right") : dy < 0 ? "up" : "down";
}

/** Players who share a screen each have the half in which their finger comes down. */
function seatAt({ model, frame, canvas }: Surface, x: number, y: number): number {
  if (!model.isShared) return model.status?.seat ?? 0;
  const { left, top, width, height } = canvas.getBoundingClientRect();
  const isSideways = frame.classList.contains("wide");
  return Number(isSideways ? x > left + width / 2 : y < top + height / 2);
}

/** Turns as soon as any finger has moved far enough, as often as it changes direction. */
export function watchSwipes(surface: Surface, signal: AbortSignal): void {
  const { model, run } = surface;
  const gestures = new Map<number, Gesture>();

  const begin = ({ changedTouches, target }: TouchEvent) => {
    const reach = (target as Element).closest(".pad") ? SWIPE_FROM_PAD_PX : SWIPE_PX;
    for (const { identifier, clientX: x, clientY: y } of changedTouches) {
      if (takesSwipes(model))
        gestures.set(identifier, { x, y, reach, seat: seatAt(surface, x, y) });
      else gestures.delete(identifier);
    }
  };

  const follow = (event: TouchEvent) => {
    for (const touch of event.changedTouches) {
      const gesture = gestures.get(touch.identifier);
      if (!gesture) continue;
      if (event.cancelable) event.preventDefault();
      const direction = directionOf(gesture, touch);
      if (!direction) continue;
      const { last } = gesture;
      Object.assign(gesture, {
        x: touch.clientX,
        y: touch.clientY,
        reach: SWIPE_PX,
        last: direction,
      });
      const isWaiting = model.status?.game.phase === "ready" && !model.status.countdown;
      // A finger still moving must not start the next stage, nor make a second move that waits for it.
      if (direction === last || (last && (isWaiting || model.status?.isTurnByTurn))) continue;
      surface.focusBoard();
      run(perform, direction, gesture.seat);
    }
  };

  const end = ({ changedTouches }: TouchEvent) => {
    for (const { identifier } of changedTouches) gestures.delete(identifier);
  };

  const root = surface.root as unknown as HTMLElement;
  root.addEventListener("touchstart", begin, { signal, passive: true });
  root.addEventListener("touchmove", follow, { signal, passive: false });
  root.addEventListener("touchend", end, { signal, passive: true });
}
