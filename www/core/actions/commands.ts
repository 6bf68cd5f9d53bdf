// Keys, swipes, the pad and gamepads all become commands.
import { type Command, offered, type Status } from "../../engine/index.ts";
import { type Model, screenView } from "../model/index.ts";
import { menuOf, nextOf } from "../queries/board.ts";
import { speedName } from "../queries/rule-names.ts";
import { announce } from "./announcements.ts";
import { send } from "./board.ts";
import { choose } from "./choices.ts";
import { openScreen } from "./screens.ts";

function changeLevel(model: Model, { game, canChangeLevel }: Status, by: number): void {
  const { chosen, embedding, texts } = model;
  const [{ mode }, level] = [game, Number(game.level) + by];
  // A child's hand on the keys changes nothing.
  const isSet = embedding.isFixed || chosen.isPreset("level");
  if (!canChangeLevel || isSet || !offered({ mode }, "level").includes(level)) return;
  choose(model, mode === chosen.mode ? { level } : { mode, level });
  announce(model, speedName(texts, level));
}

/** Carries out a command that concerns the menus, and passes any other to the match. */
export function perform(model: Model, command: Command, seat?: number): void {
  const { status } = model;
  const next = command === "confirm" && nextOf(model).action;
  if (model.screen) {
    if (command === "escape") openScreen(model);
    if (command === "confirm" && model.screen) screenView(model.screen.name).confirm?.(model);
  } else if (!status || (model.isLocked && command !== "restart")) {
    return;
  } else if (command === "slower" || command === "faster") {
    changeLevel(model, status, command === "faster" ? 1 : -1);
  } else if (command === "leave") {
    if (status.game.phase === "paused") openScreen(model, menuOf(model));
  } else if (next) {
    next(model);
  } else {
    send(model, command, seat);
  }
}
