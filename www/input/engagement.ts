// Reports when the reader turns to the game and away from it. app/attention.ts has the policy.
import type { Surface } from "./surface.ts";

const isOnSwitch = ({ target }: Event) => !!(target as Element).closest(".tools [aria-pressed]");

export function watchEngagement({ root, model, actions }: Surface, signal: AbortSignal): void {
  const { host, ownerDocument } = root;
  /** A page also scrolls by itself, and to show what has got focus. Those are not the reader's doing. */
  let isScrolling = false;
  let isAtSwitch = false;
  /** Focus has left with the window, and its coming back says nothing. */
  let isWindowAway = false;
  const on = (target: EventTarget, type: string, listener: (event: Event) => void) =>
    target.addEventListener(type, listener, { signal, capture: true, passive: true });
  const engage = () => {
    isScrolling = false;
    if (!model.isEngaged) actions.engage();
  };

  on(root, "pointerdown", (event) => {
    isAtSwitch = isOnSwitch(event);
  });
  on(root, "click", (event) => {
    isAtSwitch = false;
    if (!isOnSwitch(event)) engage();
  });
  on(root, "focusout", () => {
    isWindowAway = ownerDocument.activeElement === host && !ownerDocument.hasFocus();
  });
  on(root, "focusin", () => {
    if (model.hasFocus) return;
    if (isAtSwitch) actions.turnAway();
    else if (!isWindowAway) engage();
  });
  on(root, "keyup", (event) => (event as KeyboardEvent).key === "Tab" && engage());
  on(root, "keydown", (event) => {
    isScrolling ||= /^(Page|Home|End)/.test((event as KeyboardEvent).key);
  });
  on(ownerDocument, "wheel", () => {
    isScrolling = true;
  });
  on(ownerDocument, "scroll", ({ target }) => {
    if (!isScrolling || !model.isEngaged || !(target as Node).contains(host)) return;
    isScrolling = false;
    actions.turnAway();
  });
}
