import { watchGamepads } from "./gamepad.ts";
import { onKeyDown } from "./keyboard.ts";
import { watchPresence } from "./presence.ts";
import type { Surface } from "./surface.ts";
import { watchSwipes } from "./swipes.ts";

const isOn = ({ target }: Event, selectors: string) => !!(target as Element).closest(selectors);

/** Attaches every listener. None that takes input is outside the element. */
export function listen(surface: Surface, signal: AbortSignal): void {
  const { model, actions } = surface;
  const root = surface.root as unknown as HTMLElement;
  root.addEventListener("keydown", (event) => onKeyDown(surface, event), { signal });
  for (const gesture of ["keydown", "click", "touchend"]) {
    root.addEventListener(gesture, () => surface.unlockSound(), { signal, passive: true });
  }

  const beforeClick = (event: MouseEvent) => {
    if (model.isLocked) event.stopPropagation();
    // After a click the keys are the game's again; a keyboard user keeps their place.
    else if (event.detail && isOn(event, ".controls,canvas")) surface.focusBoard();
  };
  root.addEventListener("click", beforeClick, { signal, capture: true });

  // Safari gives a pressed button no focus but takes it from the board, which would pause.
  const keepFocus = (event: Event) => {
    if (model.page.hasFocus && isOn(event, ".game button")) event.preventDefault();
  };
  root.addEventListener("mousedown", keepFocus, { signal });

  const onLongPress = (event: Event) => {
    if (model.isSteering || isOn(event, ".controls")) event.preventDefault();
  };
  root.addEventListener("contextmenu", onLongPress, { signal });
  surface.root.host.addEventListener("fullscreenchange", () => actions.refresh(), { signal });

  watchSwipes(surface, signal);
  watchGamepads(surface, signal);
  watchPresence(surface, signal);
}
