// The ways that a game comes to be on the board.

import {
  applicableOptions,
  factsOf,
  faultIn,
  Match,
  modes,
  type Playthrough,
  pinsOf,
  readLink,
  recordedIn,
  withPlaythrough,
} from "../engine/index.ts";
import type { Values } from "../storage/setting-records.ts";
import { tableOf } from "../storage/tables.ts";
import { cleanName } from "../storage/typed-text.ts";
import { mayRace } from "./challenges.ts";
import { release, send, showMatch } from "./match.ts";
import { openSheet } from "./menus.ts";
import type { Action, Fault, Model, SavedGame } from "./model.ts";
import { whenOpen } from "./opening.ts";
import { picksOnBoard } from "./picks.ts";
import { isOwnCode } from "./provenance.ts";
import * as saved from "./saved-games.ts";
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
  settings.pin("preset", pins && "none");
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
    settings.pin(`company:${mode}`, own?.multiplayer);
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
    match = code === undefined ? open(model.chosenOptions) : withPlaythrough(code, Match.race);
  } catch (error) {
    // The menu behind the next game must lead somewhere.
    pinOptions(model, {});
    fail(model, error as Fault);
    return;
  }
  showMatch(model, match, code);
}

/** For a player who has given up waiting for the only game that there was. */
export function playAfresh(model: Model): void {
  if (model.match) return;
  playChosen(model);
  saved.setGamesAside(model);
}

/** Comes back from a replay or a race to the game that the page has fixed. */
export function playFixed(model: Model): void {
  const isOwn = ({ save }: SavedGame) => save.ghost === model.challenge?.code;
  const unfinished = [...saved.unfinishedGames(model)].find(isOwn);
  if (unfinished) {
    resume(model, unfinished);
    return;
  }
  whenOpen(model, [model.challenge?.code], () => {
    playChosen(model);
    saved.setGamesAside(model);
    openSheet(model, undefined);
    startAnyShow(model);
  });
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

/** A game without players needs nobody to start it. */
export function startAnyShow(model: Model): void {
  if (model.status?.role === "autopilot" && !model.status.game.players) send(model, "start");
}

function showSaved(model: Model, game: SavedGame, then?: Action): void {
  // An earlier release may have given up the save's ghost for room, but the page still has it.
  const { code, ghost: raced = model.challenge?.code } = game.save;
  const show = () => {
    if (faultIn(code)) return putBackLatest(model, then);
    const held = saved.heldFrom(game);
    // A ghost that cannot be read does not cost the player their own game.
    const ghost = raced && !faultIn(raced) ? raced : undefined;
    const { mode, date } = recordedIn(code)?.game ?? {};
    // A past day's quest that was chosen as such is tried again. One that was today's gives way to today's.
    const chosenDay = mode === "quest" && date && date !== held.begunOn ? date : undefined;
    const next = { ...model.pageOptions, ...(chosenDay && { date: chosenDay }) };
    const match = withPlaythrough(code, (own) =>
      ghost
        ? withPlaythrough(ghost, (rival) => Match.resumeRace(own, rival))
        : Match.resume(own, next),
    );
    showMatch(model, match, ghost);
    model.held = held;
    // The menu shows what is on the board.
    for (const pick of Object.entries(ghost ? {} : picksOnBoard(model)))
      model.settings.assume(...pick);
    if (mode === "quest" && !ghost) model.setQuestDate(chosenDay);
    then?.(model);
  };
  whenOpen(model, [code, raced], show, playAfresh);
}

/** Comes back to an unfinished game, or to the one that was dropped. */
export function resume(model: Model, game: SavedGame): void {
  // Pausing saves it, under another id than the one on offer.
  const isOnBoard = model.held?.id === game.id;
  send(model, "pause");
  const { id = game.id, save = game.save } = (isOnBoard && model.held) || {};
  showSaved(model, { id, save }, () => {
    const isDropped = model.dropped?.id === id;
    if (isDropped) model.dropped = undefined;
    saved.setGamesAside(model);
    if (isDropped) saved.saveGame(model);
    else saved.makeLatest(model);
    if (!save.ghost) storeSettings(model, picksOnBoard(model));
    openSheet(model, undefined);
    startAnyShow(model);
  });
}

/** Closes the menu on the chosen game: an unfinished one of those very options, or a new one. */
export function play(model: Model): void {
  send(model, "pause");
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
  if (unfinished) {
    resume(model, unfinished);
    return;
  }
  saved.setGamesAside(model);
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
  const start = () => send(model, "start");
  if (model.status?.race && model.code) {
    showCode(model, model.code, Match.demonstrateRace, start);
    return;
  }
  playChosen(model, Match.demonstrate);
  start();
}

const fillBoard = (model: Model) => model.match || model.fault || putBackLatest(model);

/** If the code turns out bad, says so over the game that is there. */
function showCode(
  model: Model,
  code: string,
  open: (code: Playthrough) => Match,
  then?: Action,
): void {
  const show = () => {
    const problem = faultIn(code);
    if (problem) {
      const tell = () => {
        model.problem = problem;
        openSheet(model, "problem");
      };
      return model.match || model.fault ? tell() : putBackLatest(model, tell);
    }
    const isOwn = isOwnCode(model, code);
    showMatch(model, withPlaythrough(code, open), code);
    model.isOwnCode = isOwn;
    openSheet(model, undefined);
    then?.(model);
  };
  whenOpen(model, [code], show, fillBoard);
}

/** Plays a replay that the player has asked for. */
export function watch(model: Model, code: string): void {
  const isOwnTry = model.status?.race && model.result?.code === code;
  const rival = isOwnTry ? model.code : code === model.code ? model.rival : undefined;
  showCode(model, code, Match.watch, () => {
    model.rival = rival;
    send(model, "start");
  });
}

/** The same game as a code's, against its ghost. */
export function race(model: Model, code: string): void {
  whenOpen(model, [code], () => mayRace(model, code) && showCode(model, code, Match.race));
}

/** Shows the replay in an address or an attribute, however it was sent, and leaves it waiting. */
export function openLink(model: Model, text: string): void {
  const { code, sender } = readLink(text);
  model.link = code;
  model.sender = cleanName(sender);
  if (model.match && code === model.code && code !== model.challenge?.code) return;
  const latest = !model.held && !model.status?.game.steps && saved.latestGame(model);
  // Reloading in the middle of a race comes back to the race, not to its link.
  if (latest && latest.save.ghost === code) {
    resume(model, latest);
    return;
  }
  showCode(model, code, Match.watch, () => {
    model.isInviting = true;
  });
}

/** The game that was last played if it is unfinished, or else a new one. */
export function putBackLatest(model: Model, then?: Action): void {
  const latest = saved.latestGame(model);
  if (latest) {
    showSaved(model, latest, then);
    return;
  }
  whenOpen(model, [model.challenge?.code], () => {
    playChosen(model);
    then?.(model);
  });
}

/** From the player's own try at a race, that is the race. */
export function returnToPlay(model: Model): void {
  if (model.rival && !model.challenge) {
    showCode(model, model.rival, Match.race);
    return;
  }
  putBackLatest(model, () => {
    openSheet(model, undefined);
    startAnyShow(model);
  });
}
