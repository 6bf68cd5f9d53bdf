import type { Direction } from "../public/engine";
import type { Surface } from "./surface.ts";

const SWIPE_PX = 16;
/** A thumb rolls a little as it presses a key of the pad. */
const SWIPE_FROM_PAD_PX = 36;
/** How much longer one way must be than the other, so that a diagonal does not zigzag. */
const DOMINANCE = 1.4;

interface Gesture {
  id: number;
  x: number;
  y: number;
  reach: number;
  last?: Direction;
}

/** Turns as soon as a finger has moved far enough, as often as it changes direction. */
export function watchSwipes(surface: Surface, signal: AbortSignal): void {
  const { model, actions } = surface;
  let gesture: Gesture | undefined;

  const begin = ({ changedTouches: [touch], target }: TouchEvent) => {
    const reach = (target as Element).closest(".pad") ? SWIPE_FROM_PAD_PX : SWIPE_PX;
    gesture =
      touch && model.takesSwipes
        ? { id: touch.identifier, x: touch.clientX, y: touch.clientY, reach }
        : undefined;
  };

  const follow = (event: TouchEvent) => {
    if (!gesture) return;
    if (event.cancelable) event.preventDefault();
    const touch = [...event.changedTouches].find(({ identifier }) => identifier === gesture?.id);
    if (!touch) return;
    const [dx, dy] = [touch.clientX - gesture.x, touch.clientY - gesture.y];
    const [across, along] = [Math.abs(dx), Math.abs(dy)];
    const [longer, shorter] = across > along ? [across, along] : [along, across];
    if (longer < gesture.reach || longer < shorter * DOMINANCE) return;
    const direction = across > along ? (dx < 0 ? "left" : "right") : dy < 0 ? "up" : "down";
    const { id, last } = gesture;
    gesture = { id, x: touch.clientX, y: touch.clientY, reach: SWIPE_PX, last: direction };
    // A finger still moving after a stage is cleared must not start the next.
    if (direction === last || (last && model.status?.game.phase === "ready")) return;
    surface.focusBoard();
    actions.perform(direction);
  };

  const root = surface.root as unknown as HTMLElement;
  root.addEventListener("touchstart", begin, { signal, passive: true });
  root.addEventListener("touchmove", follow, { signal, passive: false });
}
