// Steers a page's snake by its keys, for the tests and the benchmark. It runs in a browser.
import type { TanchiSnakeElement } from "../../../www/public/tanchi";

/** It presses a key every so often, at any moment of a step, and mostly keeps off the walls. */
export function startPilot(meanGapMs: number): void {
  const element = document.querySelector("tanchi-snake") as TanchiSnakeElement;
  const press = () => {
    setTimeout(press, meanGapMs * (0.5 + Math.random()));
    const state = element.state();
    const [head, board] = [state?.snake[0], element.shadowRoot?.querySelector("canvas")];
    if (state?.phase !== "running" || !head) return;
    const upOrDown = head.y > state.rows / 2 ? "ArrowUp" : "ArrowDown";
    const leftOrRight = head.x > state.cols / 2 ? "ArrowLeft" : "ArrowRight";
    const code = state.heading === "left" || state.heading === "right" ? upOrDown : leftOrRight;
    board?.dispatchEvent(new KeyboardEvent("keydown", { code, key: code, bubbles: true }));
  };
  setTimeout(press);
}
