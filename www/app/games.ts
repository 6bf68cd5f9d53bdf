// The ways that a game comes to be on the board.

import {
  applicableOptions,
  factsOf,
  Match,
  modes,
  pinsOf,
  readLink,
  takes,
} from "../engine/index.ts";
import type { Values } from "../storage/setting-records.ts";
import { tableOf } from "../storage/tables.ts";
import { cleanName } from "../storage/typed-text.ts";
import { mayRace } from "./challenges.ts";
import { release, send, showMatch } from "./match.ts";
import { openSheet } from "./menus.ts";
import type { Fault, Model, SavedGame } from "./model.ts";
import * as saved from "./saved-games.ts";
import { isOwnCode } from "./scores.ts";
import { storeSetting, storeSettings } from "./storing.ts";
import type { PageRequest } from "./surroundings.ts";

/** Makes a page's options the game for this visit, unstored. Throws if no game has them. */
export function pinOptions(model: Model, given: PageRequest["options"], isFixed = false): void {
  // With any option besides the mode and the level, a reader's stored choices have no say.
  const asked = isFixed ? { twists: [], ...given } : given;
  const options = Object.keys(asked).length ? applicableOptions(asked) : undefined;
  const pins = options && pinsOf(options);
  const { settings } = model;
  model.pageOptions = options;
  model.isFixed = isFixed;
  model.challenge = undefined;
  settings.pin("mode", pins?.mode);
  settings.pin("board", pins?.board);
  settings.pin("wrap", pins?.wrap);
  settings.pin("foods", pins?.foods);
  settings.pin("twists", pins?.twists);
  settings.pin("goal", pins?.goal);
  settings.pin("seconds", pins?.seconds);
  settings.pin("stage", pins?.stage);
  model.setQuestDate(undefined);
  for (const mode of modes()) {
    const own = mode === pins?.mode ? pins : undefined;
    settings.pin(
      `level:${mode}`,
      own && (own.level ?? (isFixed ? factsOf(mode).level : undefined)),
    );
    settings.pin(`company:${mode}`, own?.company);
  }
}

export function fail(model: Model, fault: Fault): void {
  release(model);
  model.fault = fault;
  model.sheet = undefined;
}

/** A new game of what the page and the player have chosen. */
export function playChosen(model: Model, open = Match.play): void {
  const code = model.challenge?.code;
  let match: Match;
  try {
    match = code === undefined ? open(model.chosenOptions) : Match.race(code);
  } catch (error) {
    // The menu behind the next game must lead somewhere.
    pinOptions(model, {});
    fail(model, error as Fault);
    return;
  }
  showMatch(model, match, code);
}

/** Comes back from a replay or a race to the game that the page has fixed. */
export function playFixed(model: Model): void {
  const isOwn = ({ save }: SavedGame) => save.ghost === model.challenge?.code;
  const unfinished = [...saved.unfinishedGames(model)].find(isOwn);
  if (unfinished) resume(model, unfinished);
  else {
    playChosen(model);
    saved.setGamesAside(model);
  }
  openSheet(model, undefined);
  startAnyShow(model);
}

/** Changes a setting that makes a new game. */
export function choose<Name extends keyof Values>(
  model: Model,
  name: Name,
  value: Values[Name],
): void {
  storeSetting(model, name, value);
  playChosen(model);
  saved.setGamesAside(model);
}

/** The menu's settings that would choose a game like the one on the board. */
function picksOnBoard({ match, settings }: Model): Partial<Values> {
  if (!match) return {};
  const { mode = "classic", twists = [], goal = 0, seconds = 0, ...rest } = match.options();
  if (rest.stage) return { mode, stage: rest.stage };
  if (!takes(mode, "twists")) return { mode };
  if (!takes(mode, "players")) return { mode, twists, goal, seconds };
  const { players, rivals, skill, wrap } = rest;
  const { board = "" } = settings.get(`company:${mode}`) ?? {};
  return { mode, twists, seconds, [`company:${mode}`]: { players, rivals, skill, board, wrap } };
}

/** A game without players needs nobody to start it. */
export function startAnyShow(model: Model): void {
  if (model.status?.role === "autopilot" && !model.status.game.players) send(model, "start");
}

function showSaved(model: Model, game: SavedGame): void {
  // A full storage may have taken the save's ghost, but the page still has it.
  const { code, ghost = model.challenge?.code } = game.save;
  showMatch(model, Match.resume(code, ghost, model.pageOptions), ghost);
  saved.hold(model, game);
  // The menu shows what is on the board.
  for (const pick of Object.entries(ghost ? {} : picksOnBoard(model)))
    model.settings.assume(...pick);
  const { mode, date } = model.status?.game ?? {};
  if (mode === "quest" && date && !ghost) model.setQuestDate(date);
}

/** Comes back to an unfinished game, or to the one that was dropped. */
export function resume(model: Model, game: SavedGame): void {
  if (model.dropped?.id === game.id) model.dropped = undefined;
  showSaved(model, game);
  saved.makeLatest(model);
  if (!game.save.ghost) storeSettings(model, picksOnBoard(model));
  openSheet(model, undefined);
}

/** Closes the menu on the chosen game: an unfinished one of those very options, or a new one. */
export function play(model: Model): void {
  const onBoard = model.held?.id;
  playChosen(model);
  const [table, date] = [
    model.match && tableOf(model.match.options(), false),
    model.status?.game.date,
  ];
  const alike = [...saved.unfinishedGames(model)].filter(
    ({ save, game, options }) =>
      !save.ghost && !game.assisted && game.date === date && tableOf(options, false) === table,
  );
  const unfinished = alike.find(({ id }) => id === onBoard) ?? alike[0];
  if (unfinished) resume(model, unfinished);
  else saved.setGamesAside(model);
  openSheet(model, undefined);
  startAnyShow(model);
}

/** Gives up the game on the board for a new one. */
export function renew(model: Model): void {
  // Pausing saves it, so that it can be brought back to the very step.
  send(model, "pause");
  send(model, "reset");
}

/** Gives up a game from the menu. */
export function discard(model: Model, game: SavedGame): void {
  if (model.held?.id === game.id) playChosen(model);
  saved.dropSaved(model, game);
}

export function playDefault(model: Model): void {
  pinOptions(model, { mode: "classic", wrap: false });
  returnToPlay(model);
}

/** In a race, it runs the same race. */
export function watchAutopilot(model: Model): void {
  if (model.status?.race && model.code) openCode(model, model.code, Match.demonstrateRace);
  else playChosen(model, Match.demonstrate);
  send(model, "start");
}

/** If the code turns out bad, says so over the game that is there. */
function openCode(model: Model, code: string, open: (code: string) => Match): boolean {
  let match: Match;
  try {
    match = open(code);
  } catch (error) {
    if (!model.match && !model.fault) putBackLatest(model);
    model.problem = error as Fault;
    openSheet(model, "problem");
    return false;
  }
  const isOwn = isOwnCode(model, code);
  showMatch(model, match, code);
  model.isOwnCode = isOwn;
  openSheet(model, undefined);
  return true;
}

/** Plays a replay that the player has asked for. */
export function watch(model: Model, code: string): void {
  if (openCode(model, code, Match.watch)) send(model, "start");
}

/** The same game as a code's, against its ghost. */
export function race(model: Model, code: string): void {
  if (mayRace(model, code)) openCode(model, code, Match.race);
}

/** Shows the replay in an address or an attribute, however it was sent, and leaves it waiting. */
export function openLink(model: Model, text: string): void {
  const { code, sender } = readLink(text);
  model.link = code;
  model.sender = cleanName(sender);
  if (model.match && code === model.code && code !== model.challenge?.code) return;
  const latest = !model.held && !model.status?.game.steps && saved.latestGame(model);
  // Reloading in the middle of a race comes back to the race, not to its link.
  if (latest && latest.save.ghost === code) resume(model, latest);
  else if (openCode(model, code, Match.watch)) model.isInviting = true;
}

/** The game that was last played if it is unfinished, or else a new one. */
export function putBackLatest(model: Model): void {
  const latest = saved.latestGame(model);
  if (latest) showSaved(model, latest);
  else playChosen(model);
}

export function returnToPlay(model: Model): void {
  putBackLatest(model);
  openSheet(model, undefined);
  startAnyShow(model);
}
