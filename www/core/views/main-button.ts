import { hasEnded } from "../../engine/index.ts";
import { button } from "../../ui/index.ts";
import { send } from "../actions/board.ts";
import { perform } from "../actions/commands.ts";
import type { View } from "../model/index.ts";
import { nextOf } from "../queries/board.ts";

/** Start, pause, resume or play again: whichever comes next. */
export function mainButton({ model, run, focusBoard }: View, look = "main") {
  const { status, texts } = model;
  const phase = status?.game.phase;
  const isMoving = phase === "running" || status?.countdown;
  const isOver = status && hasEnded(status.game);
  const next = nextOf(model);
  const start = next.label || (isOver ? texts.again : texts.start);
  const idle = status?.role === "replay" ? texts.watch : phase === "paused" ? texts.resume : start;
  const act = () => {
    focusBoard();
    if (next.action) run(next.action);
    else if (isOver) run(send, "playOn");
    else run(perform, status?.countdown ? "pause" : "confirm");
  };
  return button(isMoving ? texts.pause : idle, act, {
    icon: isMoving ? "pause" : "play",
    look: `primary ${look}`,
  });
}
