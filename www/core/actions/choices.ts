// Choosing a game. storage/chosen-game.ts works out what the page and the player have chosen between them.

import { deviceOptions, type Options } from "../../engine/index.ts";
import { ChosenGame } from "../../storage/chosen-game.ts";
import { familyOf, type Model } from "../model/index.ts";
import { playChosen } from "./games.ts";
import { setGamesAside } from "./saved-games.ts";
import { storeSetting } from "./storing.ts";

export const chosenGameOf = (model: Model) =>
  new ChosenGame(
    model.settings,
    (mode) => ({
      ...deviceOptions(mode, model.device.isTouch, model.measures.arena),
      ...familyOf(mode)?.usualOptions?.(model),
    }),
    (name, value) => storeSetting(model, name, value),
  );

/** Puts a new game of the choices on the board, which a reload is then not to replace. */
export function followChoice(model: Model): void {
  playChosen(model);
  setGamesAside(model);
}

export function choose(model: Model, change: Options): void {
  model.chosen.choose(change);
  followChoice(model);
}

export function chooseBoard(model: Model, name: string): void {
  model.chosen.chooseBoard(name);
  followChoice(model);
}
