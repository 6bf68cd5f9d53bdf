// What the hint on the board and the line under it say. Every key that it names is one that works just then.
import { type Command, hasEnded, type Role, type Status } from "../../engine/index.ts";
import { LONGEST_LABEL } from "../../storage/profile.ts";
import { ask, familyOf, type ReadonlyModel } from "../model/index.ts";
import { joined, type Line, said } from "../text/index.ts";
import { cardOf, nextOf } from "./board.ts";
import { taskLine } from "./challenges.ts";
import { scoreAndTime } from "./figures.ts";
import { keyLabel, keysFor } from "./keys.ts";
import { withPace } from "./provenance.ts";
import { botTroubleLine } from "./verdicts.ts";

function keyFor(model: ReadonlyModel, commands: Command[], place = model.attention.focus) {
  const [code] = commands.flatMap((command) => keysFor(model, command, place));
  return code && keyLabel(model, code);
}

/** What to call any one and all four of the keys that steer, if there are four. */
export function steering(model: ReadonlyModel, place = model.attention.focus) {
  const { texts } = model;
  if (model.isShared) return { any: texts.anyKey, all: texts.ownKeys };
  const ways = ["up", "left", "down", "right"] as const;
  const keys = ways.map((way) => keysFor(model, way, place));
  if (keys.some((codes) => !codes.length)) return undefined;
  const isArrows = keys.every(([code], index) => code?.toLowerCase() === `arrow${ways[index]}`);
  const labels = keys.map((codes) => keyLabel(model, codes.at(-1) ?? "")).join(" ");
  return isArrows ? { any: texts.anArrow, all: texts.arrows } : { any: labels, all: labels };
}

export function boardLabel(model: ReadonlyModel): string {
  const { texts, embedding, status } = model;
  const steer = steering(model, "board");
  const confirm = model.source.kind !== "room" && keyFor(model, ["confirm"], "board");
  const own = status && familyOf(status.game.mode).keyHelp?.(texts, steer?.all ?? "");
  const keys = own ?? texts.board(steer?.all ?? "", confirm || "");
  return joined([embedding.label, taskLine(model), keys], texts.stop);
}

export const isAtKeyboard = ({ hasFocus, attention, device }: ReadonlyModel) =>
  hasFocus && attention.isEngaged && !device.isTouch;

type Moment = "ready" | "running" | "paused" | "ended";

function keyHint(model: ReadonlyModel, status: Status, moment: Moment): string | undefined {
  const { hints } = model.texts;
  const steer = steering(model);
  if (moment === "ready") return steer && hints.start(steer.any);
  if (moment === "running") {
    const isLesson = familyOf(status.game.mode).isLesson?.(status.game);
    const pause = model.source.kind !== "room" && keyFor(model, ["pause"]);
    const boost = status.canBoost && !status.isTurnByTurn && !isLesson && keyFor(model, ["boost"]);
    const restart = status.canRestart && !isLesson && keyFor(model, ["restart"]);
    return joined([
      restart ? hints.restart(restart) : steer && hints.steer(steer.all),
      pause && hints.pause(pause),
      boost && hints.boost(boost),
    ]);
  }
  const key = keyFor(model, ["confirm", moment === "paused" ? "pause" : "newGame"]);
  if (!key || moment === "paused") return key && hints.resume(key);
  return nextOf(model).hint?.(key, !!keyFor(model, ["confirm"])) ?? hints.newGame(key);
}

/** What the player can do just now, by the means that they have. */
export function playerHint(model: ReadonlyModel, status: Status): string | undefined {
  const { texts, device } = model;
  if (status.countdown) return texts.getReady;
  const moment = hasEnded(status.game) ? "ended" : (status.game.phase as Moment);
  if (isAtKeyboard(model)) return keyHint(model, status, moment);
  if (model.isFacing && moment === "running") return texts.ownHalf;
  if (moment === "ended") return undefined;
  return (device.isTouch ? texts.touchHints : texts.clickHints)[moment];
}

/** How to start, while the player's game waits for that and its board has a clear place for the words. */
export function boardHint(model: ReadonlyModel): string | undefined {
  const { status } = model;
  const isWaiting = status?.role === "own" && status.game.phase === "ready" && !cardOf(model);
  return isWaiting && status.showing.hintDepth ? playerHint(model, status) : undefined;
}

const isUnderWay = ({ game, alarmMs }: Status) => game.phase === "running" || alarmMs !== null;

const LINES: Record<Role, (model: ReadonlyModel, status: Status) => Line[]> = {
  own: (model, status) =>
    ask("statusLines", model, status)[0] ?? familyOf(status.game.mode).statusLines(model, status),

  autopilot(model, status) {
    const { autopilot, hints, rivalsAlone } = model.texts;
    if (!status.game.players) return [rivalsAlone];
    if (hasEnded(status.game)) return [autopilot.finished];
    const steer = isAtKeyboard(model) && steering(model);
    const state = isUnderWay(status) ? autopilot.steering : autopilot.paused;
    return [state, steer && hints.takeOver(steer.any)];
  },

  bot({ texts, bot }, status) {
    if (bot?.trouble) return [botTroubleLine(texts, bot.trouble)];
    if (hasEnded(status.game)) return [texts.bot.finished];
    return [isUnderWay(status) ? texts.bot.steering : texts.bot.waiting];
  },

  replay({ texts, source }, { recorded }) {
    const facts = [
      source.kind === "replay" && source.isOwn ? texts.ownReplay : texts.sharedReplay,
      recorded && withPace(texts, recorded, scoreAndTime(texts, recorded)),
      recorded?.date,
    ];
    return [joined(facts), recorded?.assisted && texts.assistedReplay];
  },
};

export function statusLines(model: ReadonlyModel, status: Status): string[] {
  const isLabelNews = model.embedding.isLabelCut && status.game.phase === "ready";
  if (isLabelNews) return [model.texts.challenge.longLabel(LONGEST_LABEL)];
  return said(LINES[status.role](model, status));
}
