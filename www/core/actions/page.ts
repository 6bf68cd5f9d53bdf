// What the host page does to the element: its attributes, its methods, and where it puts it.
import {
  type Command,
  hasPart,
  isForScore,
  lastOf,
  readLink,
  recordedIn,
} from "../../engine/index.ts";
import { cleanLine, cleanName, LONGEST_LABEL } from "../../storage/profile.ts";
import { ask, type Fault, type Measures, type Model, PAGE_SETTINGS } from "../model/index.ts";
import { awaitsPart, partForPage, partForSettings } from "../queries/needs.ts";
import { release, send, setScreen } from "./board.ts";
import { openLink, returnToPlay } from "./codes.ts";
import { adoptOptions, fail, fillBoard, passOnChoice, playChosen, startAnyShow } from "./games.ts";
import { abandonOpening, afterOpening, openScreen, whenLoaded, whenOpen } from "./screens.ts";

/** A code that cannot be read is refused when it is played, with the engine's reason. */
function adoptChallenge(model: Model, text: string): Fault | undefined {
  const { code, sender } = readLink(text);
  const game = recordedIn(code)?.game;
  adoptOptions(model, {});
  if (game && !isForScore(game)) return { code: "bad-option", option: "challenge" };
  model.embedding.challenge = { code, sender: cleanName(sender) };
  model.embedding.isFixed = true;
  return undefined;
}

/** Returns what is wrong with the page's game, which is then left out. */
function adoptGame(model: Model): Fault | undefined {
  const { options, locked, challenge, pack, room } = model.page.request;
  try {
    if (room) adoptOptions(model, {});
    else if (pack) ask("adoptPack", model, pack);
    else if (challenge) return adoptChallenge(model, challenge);
    else adoptOptions(model, options, locked);
    return undefined;
  } catch (error) {
    adoptOptions(model, {});
    return error as Fault;
  }
}

/** Begins from the attributes: as the element first appears, or because one has changed. */
function begin(model: Model, isFirst: boolean): void {
  const { embedding, page } = model;
  // Pausing saves the game that is there, which belongs to the old options.
  send(model, "stop");
  if (model.currentSave) release(model);
  if (embedding.saveSlot !== page.saveSlot) model.dropped = undefined;
  embedding.saveSlot = page.saveSlot;
  const withoutChallenge = () => {
    adoptOptions(model, {});
    embedding.expectsChallenge = false;
    playChosen(model);
  };
  const open = () => {
    embedding.isPending = false;
    ask("followRecords", model);
    const { challenge } = page.request;
    const code = challenge && readLink(challenge).code;
    whenOpen(model, [code], () => followRequest(model, isFirst), withoutChallenge);
  };
  // Unfinished games are offered from the start, so that the doors do not move for them.
  const hasSaves = model.profile.saves.inSlot(page.saveSlot).length > 0;
  const ofPlayer = isFirst ? ([partForSettings(model), hasSaves ? "solo" : "first"] as const) : [];
  const giveUp = () => {
    embedding.isPending = false;
    fillBoard(model);
  };
  embedding.isPending = true;
  const load = () => whenLoaded(model, lastOf(partForPage(model), ...ofPlayer), open, giveUp);
  // The reader of a post may have made a room there, and have reloaded.
  if (!page.isOwn && page.typed("server")) whenLoaded(model, "room", load, giveUp);
  else load();
}

function followRequest(model: Model, isFirst: boolean): void {
  const { embedding, source } = model;
  const wasFixed = embedding.isFixed;
  const { nonsense, replay, autopilot } = model.page.request;
  const optionFault = adoptGame(model);
  if (source.kind === "replay") source.raced = undefined;
  if (embedding.isFixed !== wasFixed) setScreen(model, undefined);
  if (nonsense) fail(model, { code: "bad-option", option: nonsense });
  else if (replay) openLink(model, replay);
  else if (ask("enterRoom", model).length) return;
  else if (optionFault) fail(model, optionFault);
  else if (isFirst && !autopilot) returnToPlay(model);
  else playChosen(model);
  if (replay || model.opening) return;
  send(model, { autopilot });
  startAnyShow(model);
}

export const hasBegun = ({ match, fault, opening }: Model) => !!(match || fault || opening);

/** The game is made when first needed, and again after it was released. */
function ensureGame(model: Model): void {
  if (model.hasEngine && !hasBegun(model)) begin(model, true);
}

/** A site that routes by its fragment may show another post around the same element. */
export function followRoute(model: Model): void {
  const { saveSlot } = model.embedding;
  if (hasBegun(model) && saveSlot && saveSlot !== model.page.saveSlot) begin(model, true);
}

/** The element is in a page, whose address may hold a shared code for it. */
export function arrive(model: Model, sharedCode?: string): void {
  ensureGame(model);
  if (sharedCode === undefined) return;
  model.embedding.isFolded = false;
  const { opening } = model;
  if (model.match && !opening) openLink(model, sharedCode);
  if (!opening || (hasPart("solo") && opening.codes.includes(readLink(sharedCode).code))) return;
  // The link comes after the game that it is laid over.
  afterOpening(model, () => arrive(model, sharedCode));
}

/** The address has progress from another device, which is offered over the game once that is there. */
export function followMovingLink(model: Model): void {
  model.embedding.isFolded = false;
  if (model.opening) afterOpening(model, () => followMovingLink(model));
  else if (model.match)
    whenLoaded(model, "rest", () => ask("offerMove", model, model.page.address));
}

/** The element has left the page for good. */
export function leave(model: Model): void {
  abandonOpening(model);
  release(model);
}

export function engineLoaded(model: Model): void {
  model.hasEngine = true;
}

/** A board that is fitted to the element, and has yet to see a step, takes the size that now suits. */
export function takeMeasures(model: Model, measures: Measures): void {
  const hasNewShape = measures.arena !== model.measures.arena;
  model.measures = measures;
  if (!hasNewShape || !model.status?.isChosen || !model.status.scoreboard) return;
  const { game, countdown } = model.status;
  passOnChoice(model);
  const { cols = game.cols, rows = game.rows } = model.chosen.options;
  if (game.steps || (cols === game.cols && rows === game.rows)) return;
  send(model, "reset");
  if (countdown) send(model, "playOn");
  else if (game.phase === "running") send(model, "start");
}

export function callFromPage(model: Model, command: Command): void {
  ensureGame(model);
  // It is meant for the game that is waited for.
  if (awaitsPart(model)) afterOpening(model, () => callFromPage(model, command));
  else send(model, command);
}

function followAutopilot(model: Model): void {
  const follow = () => send(model, { autopilot: model.page.request.autopilot });
  if (model.page.request.autopilot && !hasPart("rest")) whenLoaded(model, "rest", follow);
  else follow();
}

export function followAttribute(model: Model, name: string): void {
  const { embedding } = model;
  const {
    settings,
    nonsense,
    replay,
    label = "",
    challenge,
    replies,
    compact,
    pack,
  } = model.page.request;
  const line = cleanLine(label, LONGEST_LABEL + 1);
  embedding.isLabelCut = [...line].length > LONGEST_LABEL;
  embedding.label = embedding.isLabelCut ? `${cleanLine(line, LONGEST_LABEL - 1)}…` : line;
  embedding.expectsChallenge = !!challenge;
  embedding.expectsPack = !!pack;
  embedding.replies = replies;
  if (name === "compact") embedding.isFolded = compact;
  const setting = PAGE_SETTINGS.find((known) => known === name);
  if (setting) model.settings.pin(setting, settings[setting]);
  if (!model.hasEngine || !hasBegun(model)) return;

  if (nonsense || model.fault?.option === name) begin(model, false);
  else if (setting || ["share-url", "label", "compact"].includes(name)) return;
  // What is waited for was asked for by the attributes as they were.
  else if (awaitsPart(model) && (embedding.isPending || !model.match)) begin(model, !model.match);
  else if (name === "autopilot") followAutopilot(model);
  else if (embedding.challenge && challenge && !["challenge", "replay", "pack"].includes(name))
    return;
  else if (name !== "replay") begin(model, false);
  else if (replay) openLink(model, replay);
  else if (model.opening) openScreen(model);
  else if (model.status?.role === "replay") returnToPlay(model);
}
