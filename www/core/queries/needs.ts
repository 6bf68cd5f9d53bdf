// The parts that an element needs for what its page and its player have chosen.
import {
  isPlainlyValid,
  lastOf,
  type OptionName,
  type Part,
  partForGame,
  partForLook,
} from "../../engine/index.ts";
import type { ReadonlyModel } from "../model/index.ts";

/** For its settings, whatever the game. */
export const partForSettings = ({ settings, bot }: ReadonlyModel): Part =>
  lastOf(partForLook(settings.get("look")), bot || settings.get("turnByTurn") ? "solo" : "first");

/** To read the attributes, and for the game that they name. A code's own needs show once it is read. */
export function partForPage({ page: { request } }: ReadonlyModel): Part {
  const { options, autopilot, replay, challenge } = request;
  const isValid = ([name, value]: [string, unknown]) => isPlainlyValid(name as OptionName, value);
  const isPlain = !replay && !challenge && Object.entries(options).every(isValid);
  return lastOf(partForGame({ ...options, autopilot }), isPlain ? "first" : "solo");
}

export const partForChosen = ({ chosen, embedding }: ReadonlyModel): Part =>
  embedding.challenge ? "solo" : partForGame(chosen.options);
