// What is on and around the board just now.

import { type Change, hasEnded, isUnplayed } from "../../engine/index.ts";
import { REDRAWN } from "../../storage/records/scores.ts";
import { tableOf } from "../../storage/tables.ts";
import {
  ask,
  type Card,
  familyOf,
  type Next,
  type PlainScreen,
  type ReadonlyModel,
} from "../model/index.ts";

export const menuOf = ({ embedding, source }: ReadonlyModel): PlainScreen =>
  source.kind === "room"
    ? "room"
    : embedding.pack
      ? "pack"
      : embedding.isFixed
        ? "briefing"
        : "menu";

/** What lies over the board, if anything: one of the shell's own cards, or a feature's. */
export function cardOf(model: ReadonlyModel): "countdown" | "paused" | "result" | Card | undefined {
  const { status, result } = model;
  if (!status) return undefined;
  if (status.countdown) return "countdown";
  if (status.game.phase === "paused" && status.hasPeople) return "paused";
  const isAtEnd = result && (hasEnded(status.game) || status.hasRunOut) && !status.returnsToReady;
  return ask("card", model, status)[0] ?? (isAtEnd ? "result" : undefined);
}

/** A screen or a card is showing, among whose buttons a direction moves. */
export function hasMenu(model: ReadonlyModel): boolean {
  const card = cardOf(model);
  const isMenu = typeof card === "object" ? card.isMenu : card && card !== "countdown";
  return !!(model.screen || model.fault || isMenu);
}

export const fillsFrame = ({ status }: ReadonlyModel) =>
  !!status && !!familyOf(status.game.mode).fillsFrame;

/** Otherwise a swipe is the page's, to scroll with. */
export const takesSwipes = (model: ReadonlyModel) =>
  model.isSteering ||
  (model.status?.role !== "replay" && !hasMenu(model) && model.device.ownsScreen);

export const nextOf = (model: ReadonlyModel): Next =>
  ask("onward", model)[0] ??
  (model.status && familyOf(model.status.game.mode).next?.(model, model.status)) ??
  {};

export function noticeOf({ texts, status, gamepads, warning, device, profile }: ReadonlyModel) {
  if (gamepads.hasLostOne) return texts.padLost;
  if (warning.isShowing) return texts.cannotSave;
  const isFirstSight = device.isHomeScreenApp && status && isUnplayed(status.game);
  const isEmpty =
    isFirstSight && !profile.modes.entries().length && !profile.saves.entries().length;
  return isEmpty ? texts.homeScreen : undefined;
}

/** The code that Race it races. */
export const raceCode = ({ source, code = "" }: ReadonlyModel) =>
  (source.kind === "replay" && source.raced) || code;

/** The player has gone on from a link's replay to something else. */
export function hasLeftLink(model: ReadonlyModel): boolean {
  const { embedding, status, screen, code } = model;
  const isAboutIt = screen?.name === "problem" || screen?.name === "opening";
  const { link } = embedding;
  return !!link && !!status && !isAboutIt && ![code, raceCode(model)].includes(link.code);
}

export const ranksTurnByTurn = ({ status, settings }: ReadonlyModel) =>
  !!status?.game.turnByTurn ||
  (!status?.game.steps && !status?.endless && settings.get("turnByTurn"));

/** The table that the game on the board competes in. */
export function tableOnBoard(model: ReadonlyModel): string {
  const { match, status } = model;
  if (!match || !status) return "";
  const date = status.game.date ?? undefined;
  const table = tableOf({ ...match.options(), date }, ranksTurnByTurn(model));
  return status.rating?.feat ? table + REDRAWN : table;
}

/** The twists whose rules are beside the board. Any others wait for a later game. */
export const explainedTwists = ({ status, newTwists, measures }: ReadonlyModel) =>
  status ? newTwists.slice(0, measures.rules) : [];

/** There is no room for every new twist's rule, so a button leads to them all. */
export const hasMoreRules = ({ newTwists, measures }: ReadonlyModel) =>
  newTwists.length > measures.rules;

/** Two who face each other with no others have all the standings in their own halves. */
export const hasStandings = ({ status, isFacing }: ReadonlyModel) =>
  (status?.scoreboard?.standings.length ?? 0) > (isFacing ? 2 : 0);

/** Among several snakes, what the others eat and set off is no news. */
export const playersEvents = ({ events, status: { scoreboard, game } }: Change) =>
  events.filter(
    ({ snake }) => !scoreboard || (scoreboard.cast ? snake === game.seat : snake < game.players),
  );
