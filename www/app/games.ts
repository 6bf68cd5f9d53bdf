// The ways that a game comes to be on the board.
import { applicableOptions, Match, modes, pinsOf } from "../engine/index.ts";
import { saves } from "../storage/records.ts";
import type { Values } from "../storage/settings.ts";
import { release, send, showMatch } from "./match.ts";
import { openSheet } from "./menus.ts";
import type { Fault, Model } from "./model.ts";
import { setSavedGameAside, storeSetting } from "./records.ts";
import type { PageRequest } from "./surroundings.ts";

/** Makes a page's options the game for this visit, unstored. Throws if no game has them. */
export function pinOptions(model: Model, given: PageRequest["options"]): void {
  const options = Object.keys(given).length ? applicableOptions(given) : undefined;
  const pins = options && pinsOf(options);
  const { settings } = model;
  model.pageOptions = options;
  settings.pin("mode", pins?.mode);
  settings.pin("board", pins?.board);
  settings.pin("wrap", pins?.wrap);
  settings.pin("foods", pins?.foods);
  for (const mode of modes())
    settings.pin(`level:${mode}`, mode === pins?.mode ? pins.level : null);
}

export function fail(model: Model, fault: Fault): void {
  release(model);
  model.fault = fault;
  model.sheet = undefined;
}

/** A new game of what the page and the player have chosen. */
export function playChosen(model: Model, open = Match.play): void {
  let match: Match;
  try {
    match = open(model.chosenOptions);
  } catch (error) {
    // The menu behind the next game must lead somewhere.
    pinOptions(model, {});
    fail(model, error as Fault);
    return;
  }
  showMatch(model, match);
}

/** Changes a setting that makes a new game. */
export function choose<Name extends keyof Values>(
  model: Model,
  name: Name,
  value: Values[Name],
): void {
  storeSetting(model, name, value);
  playChosen(model);
}

/** Closes the menu on the chosen game, which may be on the board already. */
export function play(model: Model): void {
  if (!model.status?.isChosen || model.status.role !== "own") playChosen(model);
  openSheet(model, undefined);
}

export function playDefault(model: Model): void {
  pinOptions(model, { mode: "classic", wrap: false });
  resumeSaved(model);
}

export function leaveToMenu(model: Model): void {
  playChosen(model);
  openSheet(model, "modes");
}

export function watchAutopilot(model: Model): void {
  playChosen(model, Match.demonstrate);
  send(model, "start");
}

/** If the code turns out bad, says so over the game that is there. */
function openCode(model: Model, code: string, open: (code: string) => Match): void {
  let match: Match;
  try {
    match = open(code);
  } catch (error) {
    if (!model.match && !model.fault) playChosen(model);
    model.problem = error as Fault;
    openSheet(model, "problem");
    return;
  }
  showMatch(model, match, code);
  openSheet(model, undefined);
}

export const watch = (model: Model, code: string) => openCode(model, code, Match.watch);

/** The same game as a code's, against its ghost. */
export const race = (model: Model, code: string) => openCode(model, code, Match.race);

/** The saved game if there is one, or else a new one. */
export function resumeSaved(model: Model): void {
  const saved = saves.get(model.saveSlot);
  let match: Match | undefined;
  try {
    match = saved && Match.resume(saved.code, saved.ghost, model.pageOptions);
  } catch {
    setSavedGameAside(model);
  }
  if (match) {
    showMatch(model, match, saved?.ghost);
    openSheet(model, undefined);
  } else {
    playChosen(model);
  }
}
