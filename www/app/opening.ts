// Waiting for codes that are too long to open at once, with a panel that shows how far that is.
import { openCode, stopOpening } from "../engine/index.ts";
import { send } from "./match.ts";
import type { Action, Model } from "./model.ts";

const areOpen = (codes: string[]) => codes.map(openCode).every(Boolean);

/** Stops waiting, and returns what was to be done if the player gave up. */
export function abandonOpening(model: Model, stillWanted: string[] = []): Action | undefined {
  const { opening } = model;
  for (const code of opening?.codes ?? []) if (!stillWanted.includes(code)) stopOpening(code);
  model.opening = undefined;
  if (model.sheet === "opening") model.sheet = undefined;
  return opening?.giveUp;
}

/** Goes on now if it can, and otherwise later, unless the player has closed the panel by then. */
export function whenOpen(
  model: Model,
  given: (string | undefined)[],
  proceed: Action,
  giveUp?: Action,
): void {
  const codes = given.filter((code) => code !== undefined);
  abandonOpening(model, codes);
  if (areOpen(codes)) {
    proceed(model);
    return;
  }
  send(model, "pause");
  model.opening = { codes, proceed, giveUp };
  model.sheet = "opening";
  model.fault = undefined;
}

export function followOpening(model: Model): void {
  const { opening } = model;
  if (!opening || (model.sheet === "opening" && !areOpen(opening.codes))) return;
  // The page may have started the game beneath.
  const isWanted = model.sheet === "opening";
  abandonOpening(model);
  if (isWanted) opening.proceed(model);
}
