// What the hint on the board and the line under it say. Every key that it names is one that works just then.
import { hasEnded, type Status, type Summary } from "../engine/index.ts";
import { localDate, streak } from "../storage/days.ts";
import { LONGEST_LABEL } from "../storage/typed-text.ts";
import type { Texts } from "../text/index.ts";
import { taskLine } from "./challenges.ts";
import { scoreAndTime } from "./figures.ts";
import { type Command, keyLabel, keysFor } from "./keys.ts";
import type { ReadonlyModel } from "./model.ts";
import { withPace } from "./provenance.ts";
import { nameOfSet, twistNames } from "./rule-names.ts";
import { latestSplit } from "./runs.ts";
import { botTroubleLine, fateOf, multiplayerOn } from "./seats.ts";
import { stageName, stageTip } from "./stage-words.ts";
import type { FocusPlace } from "./surroundings.ts";
import { ghostName, whoseReplay } from "./verdicts.ts";

function keyFor(
  model: ReadonlyModel,
  commands: Command[],
  place = model.focus,
): string | undefined {
  const [code] = commands.flatMap((command) => keysFor(model, command, place));
  return code && keyLabel(model, code);
}

/** What to call any one and all four of the keys that steer, if there are four. */
export function steering(model: ReadonlyModel, place: FocusPlace = model.focus) {
  if (model.isShared)
    return { any: model.texts.multiplayer.anyKey, all: model.texts.multiplayer.ownKeys };
  const ways = ["up", "left", "down", "right"] as const;
  const keys = ways.map((way) => keysFor(model, way, place));
  if (keys.some((codes) => !codes.length)) return undefined;
  const isArrows = keys.every(([code], index) => code?.toLowerCase() === `arrow${ways[index]}`);
  const labels = keys.map((codes) => keyLabel(model, codes.at(-1) ?? "")).join(" ");
  const { texts } = model;
  return isArrows ? { any: texts.anArrow, all: texts.arrows } : { any: labels, all: labels };
}

export function boardLabel(model: ReadonlyModel): string {
  const task = [model.label, taskLine(model)]
    .filter(Boolean)
    .map((line) => line + model.texts.stop);
  return (
    task.join("") +
    model.texts.board(
      steering(model, "board")?.all ?? "",
      keyFor(model, ["confirm"], "board") ?? "",
    )
  );
}

/** The first stages teach a newcomer to steer. */
const isLesson = ({ game }: Status) => game.mode === "journey" && Number(game.stage) <= 3;

type Moment = "ready" | "running" | "paused" | "ended";

function keyHint(model: ReadonlyModel, status: Status, moment: Moment): string | undefined {
  const { hints } = model.texts;
  const steer = steering(model);
  if (moment === "ready") return steer && hints.start(steer.any);
  if (moment === "running") {
    const [pause, boost] = [keyFor(model, ["pause"]), keyFor(model, ["boost"])];
    const hasBoost = boost && status.canBoost && !status.isTurnByTurn && !isLesson(status);
    const restart = status.canRestart && !isLesson(status) && keyFor(model, ["restart"]);
    const all = [
      restart ? hints.restart(restart) : steer && hints.steer(steer.all),
      pause && hints.pause(pause),
      hasBoost && hints.boost(boost),
    ];
    return all.filter(Boolean).join(" · ");
  }
  const key = keyFor(model, ["confirm", moment === "paused" ? "pause" : "newGame"]);
  if (!key || moment === "paused") return key && hints.resume(key);
  if (!status.rating) return hints.newGame(key);
  // The key for a new game stays with this stage.
  const goesOn = model.nextStage && keyFor(model, ["confirm"]);
  return goesOn ? model.texts.journey.nextHint(key) : model.texts.journey.retryHint(key);
}

function playerHint(model: ReadonlyModel, status: Status): string | undefined {
  const { texts, device, hasFocus, isEngaged } = model;
  if (status.countdown) return texts.getReady;
  const moment = hasEnded(status.game) ? "ended" : (status.game.phase as Moment);
  if (hasFocus && isEngaged && !device.isTouch) return keyHint(model, status, moment);
  if (model.isFacing && moment === "running") return texts.multiplayer.ownHalf;
  return moment === "ended"
    ? undefined
    : (device.isTouch ? texts.touchHints : texts.clickHints)[moment];
}

/** How to start, while the player's game waits for that. */
export function boardHint(model: ReadonlyModel): string | undefined {
  const { status } = model;
  const isWaiting = status?.role === "own" && status.game.phase === "ready" && !model.card;
  return isWaiting ? playerHint(model, status) : undefined;
}

function autopilotLines(model: ReadonlyModel, { game, alarmMs }: Status): (string | undefined)[] {
  const { autopilot, hints, multiplayer } = model.texts;
  if (!game.players) return [multiplayer.show];
  if (hasEnded(game)) return [autopilot.finished];
  const isSteering = game.phase === "running" || alarmMs !== null;
  const steer =
    model.hasFocus && model.isEngaged && !model.device.isTouch ? steering(model) : undefined;
  return [isSteering ? autopilot.steering : autopilot.paused, steer && hints.takeOver(steer.any)];
}

function botLines({ texts, botTrouble }: ReadonlyModel, { game, alarmMs }: Status): string[] {
  if (botTrouble) return [botTroubleLine(texts, botTrouble)];
  if (hasEnded(game)) return [texts.bot.finished];
  return [game.phase === "running" || alarmMs !== null ? texts.bot.steering : texts.bot.waiting];
}

/** While the only player is dead and the others play on: why, and what comes next. */
function downLines(model: ReadonlyModel): (string | undefined)[] | undefined {
  const shown = multiplayerOn(model);
  const own = shown?.scoreboard.standings[0];
  if (!shown || !own?.cause || model.isShared || shown.game.phase !== "running") return undefined;
  const { playsOut, comingBack } = model.texts.multiplayer;
  return [fateOf(shown, own), shown.scoreboard.round ? playsOut : comingBack];
}

/** The streak belongs to today's game alone. */
export const dailyLine = (texts: Texts, date: string) =>
  date === localDate()
    ? [date, streak() && texts.streak(streak())].filter(Boolean).join(" · ")
    : texts.boardOf(date);

const needsNames = ({ explainedTwists, hasMoreRules }: ReadonlyModel, { twists }: Summary) =>
  !hasMoreRules && explainedTwists.length < twists.length;

function context(model: ReadonlyModel, { game, recorded }: Status): string | undefined {
  const { texts } = model;
  const split = !game.assisted && !hasEnded(game) && latestSplit(model);
  if (split) return split;
  const otherDay = game.date !== null && game.date !== localDate() ? texts.boardOf(game.date) : "";
  if (recorded) {
    const rival =
      recorded.assisted && !game.rivals ? texts.assistedGhost : ghostName(texts, recorded);
    return [rival, scoreAndTime(texts, recorded), otherDay].filter(Boolean).join(" · ");
  }
  const isWaiting = game.phase === "ready" || hasEnded(game);
  if (game.date && (isWaiting || otherDay)) {
    const twists = isWaiting && needsNames(model, game);
    // The header has a quest's date.
    const isNews = game.mode !== "quest" || otherDay || streak();
    return [isNews && dailyLine(texts, game.date), twists && nameOfSet(texts, game.twists)]
      .filter(Boolean)
      .join("\n");
  }
  if (game.phase === "ready" && game.steps && game.mode !== "duel")
    return texts.stageReady(game.stage ?? 0);
  return game.assisted && !hasEnded(game) ? texts.unranked : twistLine(model, game);
}

/** The twists in force. Under all their rules, a run's goal keeps the line for its splits. */
function twistLine(model: ReadonlyModel, game: Summary) {
  const [{ texts }, { twists, goal }] = [model, game];
  if (needsNames(model, game)) return nameOfSet(texts, twists);
  return twists.length && goal ? texts.goalOf(goal) : undefined;
}

/** A stage has its name and a tip, which beside the rules of twists share one line with the hint. */
function stageLines(model: ReadonlyModel, status: Status): (string | undefined)[] {
  const { texts, explainedTwists, hasMoreRules } = model;
  const { stage, phase, twists } = status.game;
  const hint = phase === "ready" ? undefined : playerHint(model, status);
  const title = [stageName(texts, stage), twistNames(texts, twists)].filter(Boolean).join(" · ");
  if (!explainedTwists.length) return [title, hint ?? stageTip(texts, stage)];
  if (hasMoreRules) return [];
  return [(isLesson(status) && hint) || stageTip(texts, stage)];
}

export function statusLines(model: ReadonlyModel, status: Status): string[] {
  const { texts } = model;
  const { role, recorded, game } = status;
  if (model.isLabelCut && game.phase === "ready") return [texts.challenge.longLabel(LONGEST_LABEL)];
  let lines: (string | false | null | undefined)[];
  if (role === "autopilot") lines = autopilotLines(model, status);
  else if (role === "bot") lines = botLines(model, status);
  else if (role === "own" && game.mode === "journey" && !recorded && !game.assisted) {
    lines = stageLines(model, status);
  } else if (role === "own") {
    // Beside the rules of twists, a line that came and went would resize the board in play.
    const hasRoom = !model.explainedTwists.length && !boardHint(model);
    lines = (hasRoom && downLines(model)) || [
      context(model, status),
      hasRoom && playerHint(model, status),
    ];
  } else {
    const facts = [
      whoseReplay(model),
      recorded && withPace(texts, recorded, scoreAndTime(texts, recorded)),
      recorded?.date,
    ];
    lines = [facts.filter(Boolean).join(" · "), recorded?.assisted && texts.assistedReplay];
  }
  return lines.filter((line): line is string => !!line);
}
