// The match on the board: commands go in, and its changes come out into the model.
import {
  type Change,
  type Command,
  isUnplayed,
  type State,
  stopOpening,
} from "../../engine/index.ts";
import {
  ask,
  type Model,
  type Playable,
  type Screen,
  type Source,
  screenView,
} from "../model/index.ts";
import { giveFeedback } from "./feedback.ts";
import { findBest, keepRecords } from "./results.ts";
import { restoreIfMissing } from "./saved-games.ts";

export function showMatch(model: Model, match: Playable, source: Source): void {
  // Pausing saves the game that is there.
  send(model, "stop");
  release(model);
  model.match = match;
  model.source = source;
  model.fault = undefined;
  if (model.bot) send(model, { bot: true });
  send(model, { turnByTurn: model.settings.get("turnByTurn") });
}

export function release(model: Model): void {
  restoreIfMissing(model);
  model.match?.free();
  model.match = model.status = model.result = model.currentSave = undefined;
  model.source = { kind: "chosen" };
}

export function send(model: Model, command: Command, seat?: number): void {
  model.match?.send(command, seat);
  catchUp(model);
}

/** Takes in whatever has happened in the match, by a command or as frames went by. */
export function catchUp(model: Model): void {
  for (const change of model.match?.takeChanges() ?? []) follow(model, change);
}

/** Every change of screen passes through here, so that no code goes on opening unwanted. */
export function setScreen(model: Model, screen: Screen | undefined): void {
  const codesOf = (shown?: Screen) => (shown?.name === "opening" ? shown.codes : []);
  for (const code of codesOf(model.screen)) if (!codesOf(screen).includes(code)) stopOpening(code);
  if (model.screen && model.screen.name !== screen?.name)
    screenView(model.screen.name).closed?.(model);
  model.screen = screen;
}

/**
 * A large state is slow to make, and few pages listen. In the thick of play its lists are
 * made only when one is first read, and are then of that moment.
 */
function stateOnDemand(model: Model, { status, phaseBefore }: Change): State {
  const match = model.match as Playable;
  if (phaseBefore !== "running" || status.game.phase !== "running") return match.state();
  const { progress, merit, ...figures } = status.game;
  let whole: State | undefined;
  for (const name of ["snake", "snakes", "food", "items", "rocks"] as const) {
    const get = () => {
      if (model.match === match) whole ??= match.state();
      return whole?.[name] ?? [];
    };
    Object.defineProperty(figures, name, { get, enumerable: true });
  }
  return figures as State;
}

function follow(model: Model, change: Change): void {
  const { status, phaseBefore, hostEvents, state } = change;
  const { source, bot } = model;
  const before = model.status;
  model.status = status;
  if (model.isSteering) {
    model.attention.isEngaged = true;
    model.embedding.isFolded = false;
  }
  if (source.kind === "replay" && !isUnplayed(status.game)) source.isInviting = false;
  if (status.game.phase === "running" && phaseBefore !== "running") {
    model.result = undefined;
    setScreen(model, undefined);
    model.warning.gameStarted();
  }
  if (!phaseBefore || status.game.phase === "running" || status.countdown) {
    if (bot) bot.trouble = undefined;
    model.gamepads.hasLostOne = false;
  }
  keepRecords(model, change);
  ask("follow", model, change);
  if (hostEvents.includes("end")) model.warning.gameEnded();
  if (!phaseBefore || hostEvents.includes("end")) findBest(model);
  giveFeedback(model, change, before);
  if (!hostEvents.length) return;
  const detail = Object.assign(state ? { ...state } : stateOnDemand(model, change), {
    role: status.role,
  });
  for (const name of hostEvents) model.outbox.events.push({ name: `snake-${name}`, detail });
}
