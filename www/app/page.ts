// What the host page does to the element: its attributes, its methods, and where it puts it.
import { isForScore, type MatchCommand, readLink, recordedIn } from "../engine/index.ts";
import { cleanLine, cleanName, LONGEST_LABEL } from "../storage/typed-text.ts";
import { judgeGames } from "./earnings.ts";
import { fail, openLink, pinOptions, playChosen, returnToPlay, startAnyShow } from "./games.ts";
import { release, send } from "./match.ts";
import { openSheet } from "./menus.ts";
import type { Fault, Model } from "./model.ts";
import { followOpening, whenOpen } from "./opening.ts";
import { type Measures, PAGE_SETTINGS } from "./surroundings.ts";

/** A code that cannot be read is refused when it is played, with the engine's reason. */
function adoptChallenge(model: Model, text: string): Fault | undefined {
  const { code, sender } = readLink(text);
  const game = recordedIn(code)?.game;
  pinOptions(model, {});
  if (game && !isForScore(game)) return { code: "bad-option", option: "challenge" };
  model.challenge = { code, sender: cleanName(sender) };
  model.isFixed = true;
  return undefined;
}

/** Returns what is wrong with the page's options, which are then left out. */
function adoptOptions(model: Model): Fault | undefined {
  const { options, locked, challenge } = model.page.request;
  if (challenge) return adoptChallenge(model, challenge);
  try {
    pinOptions(model, options, locked);
    return undefined;
  } catch (error) {
    pinOptions(model, {});
    return error as Fault;
  }
}

/** Begins from the attributes: as the element first appears, or because one has changed. */
function begin(model: Model, isFirst: boolean): void {
  // Pausing saves the game that is there, which belongs to the old options.
  send(model, "pause");
  if (model.held) release(model);
  if (model.saveSlot !== model.page.saveSlot) model.dropped = undefined;
  model.saveSlot = model.page.saveSlot;
  const { challenge } = model.page.request;
  const withoutChallenge = () => {
    pinOptions(model, {});
    model.expectsChallenge = false;
    playChosen(model);
  };
  whenOpen(
    model,
    [challenge && readLink(challenge).code],
    () => followRequest(model, isFirst),
    withoutChallenge,
  );
}

function followRequest(model: Model, isFirst: boolean): void {
  const wasFixed = model.isFixed;
  const { nonsense, replay, autopilot } = model.page.request;
  const optionFault = adoptOptions(model);
  model.rival = undefined;
  if (model.isFixed !== wasFixed) model.sheet = undefined;
  if (nonsense) fail(model, { code: "bad-option", option: nonsense });
  else if (replay) openLink(model, replay);
  else if (optionFault) fail(model, optionFault);
  else if (isFirst && !autopilot) returnToPlay(model);
  else playChosen(model);
  if (replay || model.opening) return;
  send(model, { autopilot });
  startAnyShow(model);
}

const hasBegun = ({ match, fault, opening }: Model) => !!(match || fault || opening);

/** The game is made when first needed, and again after it was released. */
function ensureGame(model: Model): void {
  if (model.hasEngine && !hasBegun(model)) begin(model, true);
}

/** A site that routes by its fragment may show another post around the same element. */
export function followRoute(model: Model): void {
  if (hasBegun(model) && model.saveSlot && model.saveSlot !== model.page.saveSlot)
    begin(model, true);
}

/** Long codes have come further. */
export function followCodes(model: Model): void {
  followOpening(model);
  judgeGames(model);
}

/** The element is in a page, whose address may hold a shared code for it. */
export function arrive(model: Model, sharedCode?: string): void {
  ensureGame(model);
  if (sharedCode === undefined) return;
  const { opening } = model;
  if (model.match && !opening) openLink(model, sharedCode);
  if (!opening || opening.codes.includes(readLink(sharedCode).code)) return;
  // The link comes after the game that it is laid over.
  const { proceed } = opening;
  opening.proceed = () => {
    proceed(model);
    arrive(model, sharedCode);
  };
}

export function engineLoaded(model: Model): void {
  model.hasEngine = true;
}

/** An arena that has yet to take a step takes the size that now suits the element. */
export function measure(model: Model, measures: Measures): void {
  const hasNewShape = measures.arena !== model.measures.arena;
  model.measures = measures;
  if (!hasNewShape || !model.status?.isChosen || model.status.game.mode !== "arena") return;
  const { game, countdown } = model.status;
  const options = model.chosenOptions;
  model.match?.choose(options);
  const { cols = game.cols, rows = game.rows } = options;
  if (game.steps || (cols === game.cols && rows === game.rows)) return;
  send(model, "reset");
  if (countdown) send(model, "playOn");
  else if (game.phase === "running") send(model, "start");
}

export function callFromPage(model: Model, command: MatchCommand): void {
  ensureGame(model);
  send(model, command);
}

function adoptLabel(model: Model, typed: string): void {
  const line = cleanLine(typed, LONGEST_LABEL + 1);
  model.isLabelCut = [...line].length > LONGEST_LABEL;
  model.label = model.isLabelCut ? `${cleanLine(line, LONGEST_LABEL - 1)}…` : line;
}

export function followAttribute(model: Model, name: string): void {
  const { settings, nonsense, replay, autopilot, label = "", challenge } = model.page.request;
  adoptLabel(model, label);
  model.expectsChallenge = !!challenge;
  const setting = PAGE_SETTINGS.find((known) => known === name);
  if (setting) model.settings.pin(setting, settings[setting]);
  if (!model.hasEngine || !hasBegun(model)) return;

  if (nonsense || model.fault?.option === name) begin(model, false);
  else if (setting || name === "share-url" || name === "label") return;
  else if (name === "autopilot") send(model, { autopilot });
  else if (model.challenge && challenge && !["challenge", "replay"].includes(name)) return;
  else if (name !== "replay") begin(model, false);
  else if (replay) openLink(model, replay);
  else if (model.opening) openSheet(model, undefined);
  else if (model.status?.role === "replay") returnToPlay(model);
}
