// The ways that the player's own games come to be on the board.
import { faultIn, hasPart, openMatch, recordedIn } from "../../engine/index.ts";
import type { SavedGame } from "../../storage/profile.ts";
import { tableOf } from "../../storage/tables.ts";
import {
  type Fault,
  familyOf,
  type Model,
  type PageRequest,
  type Playable,
  type Source,
} from "../model/index.ts";
import { partForChosen } from "../queries/needs.ts";
import { release, send, setScreen, showMatch } from "./board.ts";
import {
  dropSaved,
  latestGame,
  makeLatest,
  saveGame,
  setGamesAside,
  unfinishedGames,
} from "./saved-games.ts";
import { openScreen, whenLoaded, whenOpen } from "./screens.ts";

/** Makes a page's options the game for this visit, unstored. Throws if no game has them. */
export function adoptOptions(model: Model, given: PageRequest["options"], isFixed = false): void {
  model.chosen.setPage(given, isFixed);
  model.embedding.isFixed = isFixed;
  model.embedding.challenge = model.embedding.pack = undefined;
}

export function fail(model: Model, fault: Fault): void {
  release(model);
  model.fault = fault;
  setScreen(model, undefined);
}

const sourceOf = (ghost: string | undefined): Source =>
  ghost === undefined ? { kind: "chosen" } : { kind: "race", code: ghost };

/** A player who gives up waiting for a part, with no game on the board, gets one that needs none. */
export function fillBoard(model: Model): void {
  if (model.match) return;
  adoptOptions(model, { mode: "classic", wrap: false });
  model.embedding.expectsChallenge = false;
  playChosen(model);
}

/** Goes on once the chosen game can be made. */
function whenChosen(model: Model, proceed: () => void): void {
  const giveUp = () => fillBoard(model);
  const open = () => whenOpen(model, [model.embedding.challenge?.code], proceed, giveUp);
  whenLoaded(model, partForChosen(model), open, giveUp);
}

/** A new game of what the page and the player have chosen. */
export function playChosen(model: Model, isDemo = false): void {
  if (!hasPart(partForChosen(model))) {
    whenChosen(model, () => playChosen(model, isDemo));
    return;
  }
  const code = model.embedding.challenge?.code;
  let match: Playable;
  try {
    const { options } = model.chosen;
    match = openMatch(
      code === undefined ? { kind: "live", options, isDemo } : { kind: "race", code },
    );
  } catch (error) {
    // The menu behind the next game must lead somewhere.
    adoptOptions(model, {});
    fail(model, error as Fault);
    return;
  }
  showMatch(model, match, sourceOf(code));
}

/** A game without players needs nobody to start it. */
export function startAnyShow(model: Model): void {
  if (model.status?.role === "autopilot" && !model.status.game.players) send(model, "start");
}

/** Closes any menu on the game that has just come. */
export function turnToBoard(model: Model): void {
  openScreen(model);
  startAnyShow(model);
}

function showSaved(model: Model, { id, save }: SavedGame, then?: () => void): void {
  // A save may be without its ghost, which the page then still has.
  const { code, game, begunOn, ghost: raced = model.embedding.challenge?.code } = save;
  const show = () => {
    if (faultIn(code)) return putBackLatest(model, then);
    // A ghost that cannot be read does not cost the player their own game.
    const ghost = raced && !faultIn(raced) ? raced : undefined;
    const { mode, date } = recordedIn(code)?.game ?? {};
    // A past day's quest that was chosen as such is tried again. One that was today's gives way to today's.
    const hasCalendar = mode && familyOf(mode).hasCalendar;
    const chosenDay = hasCalendar && date && date !== begunOn ? date : undefined;
    const next = { ...model.chosen.page, ...(chosenDay && { date: chosenDay }) };
    const match = openMatch({ kind: "saved", code, ghost, next });
    showMatch(model, match, sourceOf(ghost));
    model.currentSave = { id, game, begunOn, save };
    // The menu shows what is on the board.
    if (!ghost) model.chosen.adopt(match.options(), false);
    if (hasCalendar && !ghost) model.chosen.setQuestDate(chosenDay);
    then?.();
  };
  // A player who gives up waiting for the only game that there was gets a new one.
  const giveUp = () => {
    if (model.match) return;
    if (hasPart(partForChosen(model))) playChosen(model);
    else fillBoard(model);
    setGamesAside(model);
  };
  whenOpen(model, [code, raced], show, giveUp);
}

/** The game that was last played if it is unfinished, or else a new one. */
export function putBackLatest(model: Model, then?: () => void): void {
  const latest = latestGame(model);
  if (latest) {
    showSaved(model, latest, then);
    return;
  }
  whenChosen(model, () => {
    playChosen(model);
    then?.();
  });
}

/** Comes back to an unfinished game, or to the one that was dropped. */
export function resume(model: Model, game: SavedGame): void {
  // Pausing saves it, under another id than the one on offer.
  const isOnBoard = model.currentSave?.id === game.id;
  send(model, "stop");
  const { id = game.id, save = game.save } = (isOnBoard && model.currentSave) || {};
  showSaved(model, { id, save }, () => {
    const isDropped = model.dropped?.id === id;
    if (isDropped) model.dropped = undefined;
    setGamesAside(model);
    if (isDropped) saveGame(model);
    else makeLatest(model);
    if (!save.ghost && model.match) model.chosen.adopt(model.match.options(), true);
    turnToBoard(model);
  });
}

/** Closes the menu on the chosen game: an unfinished one of those very options, or a new one. */
export function play(model: Model): void {
  send(model, "stop");
  const onBoard = model.currentSave?.id;
  playChosen(model);
  const table = model.match && tableOf(model.match.options(), false);
  const date = model.status?.game.date;
  const alike = [...unfinishedGames(model)].filter(
    ({ save, game, options }) =>
      !save.ghost && !game.assisted && game.date === date && tableOf(options, false) === table,
  );
  const unfinished = alike.find(({ id }) => id === onBoard) ?? alike[0];
  if (unfinished) {
    resume(model, unfinished);
    return;
  }
  setGamesAside(model);
  turnToBoard(model);
}

/** Comes back from a replay or a race to the game that the page has fixed. */
export function playFixed(model: Model): void {
  const code = model.embedding.challenge?.code;
  const unfinished = [...unfinishedGames(model)].find(({ save }) => save.ghost === code);
  if (unfinished) {
    resume(model, unfinished);
    return;
  }
  whenChosen(model, () => {
    playChosen(model);
    setGamesAside(model);
    turnToBoard(model);
  });
}

/** The games after the one on the board are to be the chosen ones, once those can be made. */
export function passOnChoice(model: Model): void {
  if (hasPart(partForChosen(model))) model.match?.choose?.(model.chosen.options);
}

/** Gives up the game on the board for a new one. */
export function renew(model: Model): void {
  // Pausing saves it, so that it can be brought back to the very step.
  send(model, "stop");
  send(model, "reset");
}

/** Gives up a game from the menu. */
export function discard(model: Model, game: SavedGame): void {
  if (model.currentSave?.id === game.id) playChosen(model);
  dropSaved(model, game);
}

export function playDefault(model: Model): void {
  adoptOptions(model, { mode: "classic", wrap: false });
  putBackLatest(model, () => turnToBoard(model));
}
