import { guardPresses } from "../../ui/presses.ts";
import { watchEngagement } from "./engagement.ts";
import { watchGamepads } from "./gamepad.ts";
import { onKeyDown } from "./keyboard.ts";
import { watchPresence } from "./presence.ts";
import type { Surface } from "./surface.ts";
import { watchSwipes } from "./swipes.ts";

const isOn = ({ target }: Event, selectors: string) => !!(target as Element).closest(selectors);

/** Attaches every listener. None that takes input is outside the element. */
export function listen(surface: Surface, signal: AbortSignal): void {
  const { model } = surface;
  const root = surface.root as unknown as HTMLElement;
  root.addEventListener("keydown", (event) => onKeyDown(surface, event), { signal });
  for (const gesture of ["keydown", "pointerup", "touchend", "click"]) {
    root.addEventListener(gesture, () => surface.unlockSound(), { signal, passive: true });
  }

  guardPresses(surface.root, signal);
  watchEngagement(surface, signal);
  const beforeClick = (event: MouseEvent) => {
    if (model.isLocked) {
      event.stopPropagation();
      event.preventDefault();
    } else if (event.detail && isOn(event, ".controls :is(button,input),canvas")) {
      // After a click the keys are the game's again; a keyboard user keeps their place.
      surface.focusBoard();
    }
  };
  root.addEventListener("click", beforeClick, { signal, capture: true });

  // Safari gives a pressed button no focus but takes it from the board, which would pause.
  const keepFocus = (event: Event) => {
    if (model.hasFocus && isOn(event, ".game button")) event.preventDefault();
  };
  root.addEventListener("mousedown", keepFocus, { signal });

  const onLongPress = (event: Event) => {
    if (model.isSteering || isOn(event, ".controls")) event.preventDefault();
  };
  root.addEventListener("contextmenu", onLongPress, { signal });

  watchPresence(surface, signal);
  watchSwipes(surface, signal);
  watchGamepads(surface, signal);
}
