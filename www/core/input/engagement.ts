// Reports when the reader turns to the game and away from it. actions/attention.ts has the policy.
import { engage, turnAway } from "../actions/attention.ts";
import type { Surface } from "./surface.ts";

const isOnSwitch = ({ target }: Event) => !!(target as Element).closest(".tools [aria-pressed]");

export function watchEngagement({ root, model, run }: Surface, signal: AbortSignal): void {
  const { host, ownerDocument } = root;
  /** A page also scrolls by itself, and to show what has got focus. Those are not the reader's doing. */
  let isScrolling = false;
  let isAtSwitch = false;
  /** Focus has left with the window, and its coming back says nothing. */
  let isWindowAway = false;
  const on = (target: EventTarget, type: string, listener: (event: Event) => void) =>
    target.addEventListener(type, listener, { signal, capture: true, passive: true });
  const turnTo = () => {
    isScrolling = false;
    if (!model.attention.isEngaged) run(engage);
  };

  on(root, "pointerdown", (event) => {
    isAtSwitch = isOnSwitch(event);
  });
  on(root, "click", (event) => {
    isAtSwitch = false;
    if (!isOnSwitch(event)) turnTo();
  });
  on(root, "focusout", () => {
    isWindowAway = ownerDocument.activeElement === host && !ownerDocument.hasFocus();
  });
  on(root, "focusin", () => {
    if (model.hasFocus) return;
    if (isAtSwitch) run(turnAway);
    else if (!isWindowAway) turnTo();
  });
  on(root, "keyup", (event) => (event as KeyboardEvent).key === "Tab" && turnTo());
  on(root, "keydown", (event) => {
    isScrolling ||= /^(Page|Home|End)/.test((event as KeyboardEvent).key);
  });
  on(ownerDocument, "wheel", () => {
    isScrolling = true;
  });
  on(ownerDocument, "scroll", ({ target }) => {
    if (!isScrolling || !model.attention.isEngaged || !(target as Node).contains(host)) return;
    isScrolling = false;
    run(turnAway);
  });
}
