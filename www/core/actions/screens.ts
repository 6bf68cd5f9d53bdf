// Opening and closing screens, among them the wait for a part, or for codes too long to open at once.

import {
  hasPart,
  lastOf,
  openCode,
  type Part,
  partForCode,
  requestPart,
} from "../../engine/index.ts";
import { ask, type Model, type PlainScreen, partForScreen, type Screen } from "../model/index.ts";
import { announcePosition } from "./announcements.ts";
import { send, setScreen } from "./board.ts";

/** Opens a screen over the game, or with none closes it. */
export function openScreen(model: Model, screen?: Screen | PlainScreen): void {
  const [old, next] = [model.screen, typeof screen === "string" ? { name: screen } : screen];
  const part = next ? partForScreen(next.name) : "first";
  if (part !== "first" && !hasPart(part)) {
    whenLoaded(model, part, () => openScreen(model, screen), model.opening?.giveUp);
    return;
  }
  setScreen(model, next as Screen | undefined);
  if (screen) {
    send(model, "stop");
    model.profile.collect();
    ask("followRecords", model);
  } else if (old) {
    announcePosition(model);
  }
  if (old?.name === "opening") old.giveUp?.();
}

/** Changes a screen's state, unless the player has left that screen. */
export function changeScreen(model: Model, change: Screen): void {
  if (model.screen?.name === change.name) model.screen = Object.assign({}, model.screen, change);
}

/** Waits for the key to give to an action or a seat, or with none stops waiting. */
export function waitForKey(model: Model, rebinding?: Screen["rebinding"]): void {
  model.screen &&= { ...model.screen, rebinding };
}

/** Stops waiting, with nothing to follow. */
export function abandonOpening(model: Model): void {
  if (model.opening) setScreen(model, undefined);
}

const isOver = (part: Part, codes: string[]) => hasPart(part) && codes.map(openCode).every(Boolean);

function wait(
  model: Model,
  part: Part,
  codes: string[],
  proceed: () => unknown,
  giveUp?: () => void,
): void {
  if (isOver(part, codes)) {
    abandonOpening(model);
    proceed();
    return;
  }
  for (const each of [part, ...codes.map(partForCode)]) requestPart(each);
  send(model, "stop");
  setScreen(model, { name: "opening", part, codes, proceed, giveUp });
  model.fault = undefined;
}

/** Goes on now if it can, and otherwise later, unless the player has closed the screen by then. */
export function whenLoaded(model: Model, part: Part, proceed: () => unknown, giveUp?: () => void) {
  wait(model, part, [], proceed, giveUp);
}

/** The same for codes. */
export function whenOpen(
  model: Model,
  given: (string | undefined)[],
  proceed: () => unknown,
  giveUp?: () => void,
): void {
  const codes = given.filter((code) => code !== undefined);
  wait(model, lastOf(...codes.map(partForCode)), codes, proceed, giveUp);
}

/** Adds to what follows the wait that is under way. */
export function afterOpening(model: Model, then: () => void): void {
  const { opening } = model;
  const proceed = () => {
    opening?.proceed();
    then();
  };
  if (opening) changeScreen(model, { ...opening, proceed });
}

/** A part or long codes have come further. */
export function followCodes(model: Model): void {
  const { opening } = model;
  if (opening && isOver(opening.part, opening.codes)) {
    abandonOpening(model);
    opening.proceed();
  }
  ask("followCodes", model);
}
