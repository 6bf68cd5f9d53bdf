import type { Command } from "../app/commands.ts";
import { isDirection } from "../engine/index.ts";
import { actionOf } from "../storage/bindings.ts";
import { moveFocus } from "./menus.ts";
import type { Surface } from "./surface.ts";

/** These come after the player's own bindings. */
const FIXED_KEYS: Record<string, Command> = {
  ArrowUp: "up",
  ArrowRight: "right",
  ArrowDown: "down",
  ArrowLeft: "left",
  Enter: "confirm",
  NumpadEnter: "confirm",
  Space: "confirm",
  Escape: "escape",
};

const NEVER_BOUND = /^(Tab|Shift|Control|Alt|Meta|OS|Caps|F\d|$)/;

/** Whether the key works the focused control, and so must do nothing else. */
function worksControl(control: Element, code: string): boolean {
  if (control.matches("select,textarea,[type=text]")) return code !== "Escape";
  if (code.startsWith("Arrow")) return control.matches("[type=range],[type=radio]");
  if (code === "Space") return control.matches("button,summary,[type=checkbox],[type=radio]");
  return code.endsWith("Enter") && control.matches("button,summary,a");
}

export function onKeyDown(surface: Surface, event: KeyboardEvent): void {
  const { model, actions } = surface;
  const { code, repeat } = event;
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
  if (NEVER_BOUND.test(code)) return;
  const control = event.composedPath()[0] as Element;
  const command = actionOf(model.settings.get("keys"), code) ?? FIXED_KEYS[code];
  const isForControl = !model.rebinding && worksControl(control, code);
  if (!(isForControl || command || model.rebinding)) return;

  // The page's own shortcuts must not fire as well.
  event.stopPropagation();
  if (code.endsWith("Enter") && control.matches(".card input")) surface.focusBoard();
  if (isForControl && !(repeat && control.matches("button,a"))) return;
  event.preventDefault();
  if (model.sheet && !model.rebinding && command && isDirection(command)) {
    moveFocus(surface.root, command);
  } else if (repeat) {
    return;
  } else if (model.rebinding) {
    if (/Enter|Escape/.test(code)) actions.waitForKey(undefined);
    else actions.bindKey(code);
  } else if (command) {
    actions.perform(command);
  }
}
