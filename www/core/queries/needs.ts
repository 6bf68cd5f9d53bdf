// The parts that an element needs for what its page and its player have chosen.
import {
  FOODS,
  hasPart,
  isPlainlyValid,
  lastOf,
  type OptionName,
  type Part,
  partForGame,
  partForLook,
  SKINS,
} from "../../engine/index.ts";
import type { ReadonlyModel } from "../model/index.ts";

/** For its settings and what is shown around the game, whatever the game. */
export function partForSettings({ settings, bot, embedding }: ReadonlyModel): Part {
  const isUsual = settings.get("skin") === SKINS[0] && settings.get("food") === FOODS[0] && !bot;
  if (settings.get("turnByTurn")) return "rest";
  const isPlain = isUsual && !settings.get("music") && !embedding.replies && !embedding.isFolded;
  return lastOf(partForLook(settings.get("look")), isPlain ? "first" : "solo");
}

/** To read the attributes, and for the game that they name. A code's own needs show once it is read. */
export function partForPage({ page: { request } }: ReadonlyModel): Part {
  const { options, autopilot, replay, challenge, pack, room } = request;
  if (room) return "room";
  if (pack) return "puzzle";
  const isValid = ([name, value]: [string, unknown]) => isPlainlyValid(name as OptionName, value);
  const isPlain = !replay && !challenge && Object.entries(options).every(isValid);
  return lastOf(partForGame({ ...options, autopilot }), isPlain ? "first" : "solo");
}

export const partForChosen = ({ chosen, embedding }: ReadonlyModel): Part =>
  embedding.challenge ? "solo" : partForGame(chosen.options);

export const awaitsPart = ({ opening }: ReadonlyModel) => !!opening && !hasPart(opening.part);
