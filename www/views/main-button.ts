import type { ReadonlyModel } from "../app/model.ts";
import { hasEnded } from "../engine/index.ts";
import type { View } from "./view.ts";
import { button } from "./widgets.ts";

export const againLabel = ({ status, texts }: ReadonlyModel) =>
  status?.scoreboard?.round && status.role === "own" ? texts.multiplayer.rematch : texts.again;

/** Start, pause, resume or play again: whichever comes next. */
export function mainButton({ model, actions, focusBoard }: View, look = "main") {
  const { status, texts } = model;
  const phase = status?.game.phase;
  const isMoving = phase === "running" || status?.countdown;
  const isOver = status && hasEnded(status.game);
  const isReplay = status?.role === "replay";
  const start = status?.scoreboard?.isRoundOver ? texts.multiplayer.nextRound : texts.start;
  const { nextStage } = model;
  const again = nextStage ? texts.journey.next : againLabel(model);
  const idle = isOver ? again : phase === "paused" ? texts.resume : start;
  const act = () => {
    focusBoard();
    if (nextStage) actions.playStage(nextStage);
    else if (isOver) actions.send("playOn");
    else if (status?.countdown) actions.perform("pause");
    else actions.perform("confirm");
  };
  return button(isMoving ? texts.pause : isReplay ? texts.watch : idle, act, {
    icon: isMoving ? "pause" : "play",
    look: `primary ${look}`,
  });
}
