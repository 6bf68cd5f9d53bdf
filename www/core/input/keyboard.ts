import { isDirection } from "../../engine/index.ts";
import { moveFocus } from "../../ui/focus.ts";
import { hasKeys } from "../actions/attention.ts";
import { perform } from "../actions/commands.ts";
import { waitForKey } from "../actions/screens.ts";
import { bindKey, learnKey } from "../actions/settings.ts";
import { familyKey, keyMeant, meaningOf, worksControl } from "../queries/keys.ts";
import { placeOf } from "./presence.ts";
import type { Surface } from "./surface.ts";

const NEVER_BOUND = /^(Tab|Shift|Control|Alt|Meta|OS|Caps|F\d|$)/;

export function onKeyDown(surface: Surface, event: KeyboardEvent): void {
  const { model, run } = surface;
  const { repeat } = event;
  const code =
    model.screen?.rebinding === undefined ? keyMeant(model, event.code, event.key) : event.code;
  const hasShortcut = event.ctrlKey || event.metaKey;
  const own = familyKey(model, code, event.key, hasShortcut, event.shiftKey);
  if ((hasShortcut && !own) || event.altKey || event.isComposing) return;
  if (NEVER_BOUND.test(code) || (event.target as Element).closest(".around")) return;
  const place = placeOf(event.composedPath()[0] as Element);
  if (place !== "field" && !hasKeys(model)) {
    // The key is the page's, to scroll with, and must not work a button that is out of sight.
    if (place !== "board") (surface.root.host as HTMLElement).focus({ preventScroll: true });
    return;
  }

  if (own) {
    event.stopPropagation();
    event.preventDefault();
    run(own, repeat);
    return;
  }

  const { command, seat } = meaningOf(model, code) ?? {};
  const isBinding = model.screen?.rebinding !== undefined;
  const isWalk = !!model.screen && !isBinding && /^Arrow(Up|Down)/.test(code);
  const isForControl = !isBinding && !isWalk && worksControl(place, code);
  // Lists and fields take letters too, and the page's own shortcuts must not fire as well.
  if (isForControl || command || isBinding || place === "list") event.stopPropagation();
  if (isForControl ? !(repeat && place === "button") : !(command || isBinding)) return;

  event.preventDefault();
  if (!event.shiftKey && !repeat && code === event.code) run(learnKey, code, event.key);
  // In a panel an arrow is a direction, whatever it has been bound to.
  const way = code.startsWith("Arrow") ? code.slice("Arrow".length).toLowerCase() : command;
  if (model.screen && !isBinding && way && isDirection(way)) {
    moveFocus(surface.root, way);
  } else if (repeat) {
    return;
  } else if (isBinding) {
    if (/Enter|Escape/.test(code)) run(waitForKey);
    else run(bindKey, code);
  } else if (command) {
    run(perform, command, seat);
    // Else the next Space would work the button that a closed panel gave focus back to.
    if (model.isSteering && place !== "board") surface.focusBoard();
  }
}
