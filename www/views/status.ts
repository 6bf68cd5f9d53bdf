import { hasEnded } from "../engine/index.ts";
import { keyLabel } from "../storage/bindings.ts";
import { streak } from "../storage/days.ts";
import { clockTime } from "../text/clock.ts";
import { resultLine, type Texts } from "../text/index.ts";
import type { View } from "./view.ts";
import { button } from "./widgets.ts";

export const dailyLine = (texts: Texts, date: string) => `${date} · ${texts.streak(streak())}`;

/** The line under the board, where words cover no cell. */
export function statusLine({ model, actions }: View) {
  const { texts, status, result, notice } = model;
  if (!status) return "";
  if (result && status.returnsToReady) {
    const line = `${result.isRecord ? `${texts.newRecord} ` : ""}${resultLine(texts, result)}`;
    return [
      // A figure stays on the line of its name.
      button(line.replace(/ (?=\d)/g, "\xa0"), () => actions.openSheet("result"), {
        icon: "share",
        look: "link",
      }),
      notice,
    ];
  }
  if (notice) return notice;
  const { game, role, recorded } = status;
  const rival = recorded && `${texts.score} ${recorded.score} · ${clockTime(recorded.elapsedMs)}`;
  if (role === "replay") return `${texts.replay} · ${rival}`;
  if (role === "autopilot") return texts.autopilot;

  const { isTouch } = model.device;
  const { pause, boost } = model.settings.get("keys");
  let hint = isTouch ? texts.swipeHint : texts.keyHints(keyLabel(pause), keyLabel(boost));
  if (game.phase === "ready") hint = isTouch ? texts.tapToStart : texts.keyToStart;
  if (hasEnded(game)) hint = isTouch ? "" : texts.keyForNewGame;
  const isWaiting = game.phase === "ready" || hasEnded(game);
  const context = [
    rival && `${texts.ghost} · ${rival}`,
    isWaiting && game.date && dailyLine(texts, game.date),
    game.phase === "ready" && game.steps && texts.stageReady(game.stage ?? 0),
  ];
  return [context.find(Boolean), hint].filter(Boolean).join("\n");
}
