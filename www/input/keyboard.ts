import { hasKeys } from "../app/attention.ts";
import { keyMeant, meaningOf, worksControl } from "../app/keys.ts";
import { isDirection } from "../engine/index.ts";
import { moveFocus } from "./menus.ts";
import { placeOf } from "./presence.ts";
import type { Surface } from "./surface.ts";

const NEVER_BOUND = /^(Tab|Shift|Control|Alt|Meta|OS|Caps|F\d|$)/;

export function onKeyDown(surface: Surface, event: KeyboardEvent): void {
  const { model, actions } = surface;
  const { repeat } = event;
  const code = model.rebinding === undefined ? keyMeant(model, event.code, event.key) : event.code;
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
  if (NEVER_BOUND.test(code)) return;
  const place = placeOf(event.composedPath()[0] as Element);
  if (place !== "field" && !hasKeys(model)) {
    // The key is the page's, to scroll with, and must not work a button that is out of sight.
    if (place !== "board") (surface.root.host as HTMLElement).focus({ preventScroll: true });
    return;
  }

  const { command, seat } = meaningOf(model, code) ?? {};
  const isBinding = model.rebinding !== undefined;
  const isWalk = !!model.sheet && !isBinding && /^Arrow(Up|Down)/.test(code);
  const isForControl = !isBinding && !isWalk && worksControl(place, code);
  // Lists and fields take letters too, and the page's own shortcuts must not fire as well.
  if (isForControl || command || isBinding || place === "list") event.stopPropagation();
  if (isForControl ? !(repeat && place === "button") : !(command || isBinding)) return;

  event.preventDefault();
  if (!event.shiftKey && !repeat && code === event.code) actions.learnKey(code, event.key);
  // In a panel an arrow is a direction, whatever it has been bound to.
  const way = code.startsWith("Arrow") ? code.slice("Arrow".length).toLowerCase() : command;
  if (model.sheet && !isBinding && way && isDirection(way)) {
    moveFocus(surface.root, way);
  } else if (repeat) {
    return;
  } else if (isBinding) {
    if (/Enter|Escape/.test(code)) actions.waitForKey(undefined);
    else actions.bindKey(code);
  } else if (command) {
    actions.perform(command, seat);
    // Else the next Space would work the button that a closed panel gave focus back to.
    if (model.isSteering && place !== "board") surface.focusBoard();
  }
}
