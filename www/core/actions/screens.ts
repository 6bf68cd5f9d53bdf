// Opening and closing screens, among them the wait for codes that are too long to open at once.

import { openCode } from "../../engine/index.ts";
import { ask, type Model, type PlainScreen, type Screen } from "../model/index.ts";
import { announcePosition } from "./announcements.ts";
import { send, setScreen } from "./board.ts";

/** Opens a screen over the game, or with none closes it. */
export function openScreen(model: Model, screen?: Screen | PlainScreen): void {
  const old = model.screen;
  setScreen(model, typeof screen === "string" ? ({ name: screen } as Screen) : screen);
  if (screen) {
    send(model, "stop");
    model.profile.collect();
  } else if (old) {
    announcePosition(model);
  }
  if (old?.name === "opening") old.giveUp?.();
}

/** Changes a screen's state, unless the player has left that screen. */
export function changeScreen(model: Model, change: Screen): void {
  if (model.screen?.name === change.name) model.screen = { ...model.screen, ...change };
}

/** Waits for the key to give to an action or a seat, or with none stops waiting. */
export function waitForKey(model: Model, rebinding?: Screen["rebinding"]): void {
  model.screen &&= { ...model.screen, rebinding };
}

/** Stops waiting for codes, with nothing to follow. */
export function abandonOpening(model: Model): void {
  if (model.opening) setScreen(model, undefined);
}

const areOpen = (codes: string[]) => codes.map(openCode).every(Boolean);

/** Goes on now if it can, and otherwise later, unless the player has closed the screen by then. */
export function whenOpen(
  model: Model,
  given: (string | undefined)[],
  proceed: () => unknown,
  giveUp?: () => void,
): void {
  const codes = given.filter((code) => code !== undefined);
  if (areOpen(codes)) {
    abandonOpening(model);
    proceed();
    return;
  }
  send(model, "stop");
  setScreen(model, { name: "opening", codes, proceed, giveUp });
  model.fault = undefined;
}

/** Long codes have come further. */
export function followCodes(model: Model): void {
  const { opening } = model;
  if (opening && areOpen(opening.codes)) {
    abandonOpening(model);
    opening.proceed();
  }
  ask("followCodes", model);
}
