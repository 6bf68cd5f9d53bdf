import { hasEnded } from "../engine/index.ts";
import type { View } from "./view.ts";
import { button } from "./widgets.ts";

/** Start, pause, resume or play again: whichever comes next. */
export function mainButton({ model: { status, texts }, actions, focusBoard }: View, look = "main") {
  const phase = status?.game.phase;
  const isMoving = phase === "running" || status?.countdown;
  const isOver = status && hasEnded(status.game);
  const isReplay = status?.role === "replay";
  const idle = isOver ? texts.again : phase === "paused" ? texts.resume : texts.start;
  const act = () => {
    focusBoard();
    if (isOver) actions.send("playOn");
    else if (status?.countdown) actions.perform("pause");
    else actions.perform("confirm");
  };
  return button(isMoving ? texts.pause : isReplay ? texts.watch : idle, act, {
    icon: isMoving ? "pause" : "play",
    look: `primary ${look}`,
  });
}
