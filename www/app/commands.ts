// Keys, swipes, the pad and gamepads all become these few commands.
import { isDirection, type Status } from "../engine/index.ts";
import { LEVELS } from "../storage/choices.ts";
import { announce } from "./announcements.ts";
import { choose } from "./games.ts";
import type { Command } from "./keys.ts";
import { send } from "./match.ts";
import { openSheet } from "./menus.ts";
import type { Model } from "./model.ts";
import { speedName } from "./rule-names.ts";
import { playStage } from "./stages.ts";
import { storeSetting } from "./storing.ts";

function changeLevel(model: Model, { game, canChangeLevel }: Status, by: number): void {
  const level = Number(game.level) + by;
  // A child's hand on the keys changes nothing.
  const isSet = model.isFixed || `level:${game.mode}` in model.settings.presetValues;
  if (!canChangeLevel || isSet || !LEVELS.includes(level)) return;
  if (game.mode !== model.chosenMode) storeSetting(model, "mode", game.mode);
  choose(model, `level:${game.mode}`, level);
  announce(model, speedName(model.texts, level));
}

/** Carries out a command that concerns the menus, and passes any other to the match. */
export function perform(model: Model, command: Command, seat = 0): void {
  const { status } = model;
  if (model.sheet) {
    if (command === "escape") openSheet(model, undefined);
  } else if (!status || (model.isLocked && command !== "restart")) {
    return;
  } else if (command === "slower" || command === "faster") {
    changeLevel(model, status, command === "faster" ? 1 : -1);
  } else if (command === "confirm" && model.nextStage) {
    playStage(model, model.nextStage);
  } else if (command === "leave") {
    if (status.game.phase === "paused") openSheet(model, model.menu);
  } else if (isDirection(command)) {
    send(model, { input: seat ? { turnOf: [seat, command] } : { turn: command } });
  } else {
    send(model, { input: command });
  }
}
