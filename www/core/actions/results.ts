// What a game leaves behind: its save as it goes, and at its end a result and its family's records.
import { type Change, hasEnded, type Status } from "../../engine/index.ts";
import { ask, familyOf, type Model, type Result } from "../model/index.ts";
import { ghostOwner } from "../queries/provenance.ts";
import { codeOf, dropGame, ensureCurrentSave, forgetGame, saveGame } from "./saved-games.ts";

export function findBest(model: Model): void {
  const game = model.status?.game;
  model.best = game ? familyOf(game.mode).toBeat(model, game) : { score: 0 };
}

function resultOf(model: Model, status: Status): Result {
  const { game, role, race, recorded } = status;
  const { length, longest, splits, scoreboard, rating, cheer, task, endless } = status;
  const code = role === "replay" ? model.code : codeOf(model);
  const verdict = race?.verdict;
  const kept = { length, longest, splits, scoreboard, rating, cheer, task, endless };
  const result = { ...game, ...kept, role, code };
  if (!verdict || !recorded) return result;
  const { name, isOwn } = ghostOwner(model, `${model.code}`);
  return { ...result, race: { verdict, ghost: recorded, name, isOwn } };
}

function finish(model: Model, status: Status): Result {
  const result = resultOf(model, status);
  const { source } = model;
  if (status.role !== "own" || (source.kind === "room" && !source.credit)) return result;
  const currentSave = ensureCurrentSave(model);
  forgetGame(model);
  if (result.assisted || model.page.isTrial) return result;
  const kept = familyOf(result.mode).record(model, result, currentSave);
  return Object.assign(kept, ...ask("finish", model, kept, currentSave));
}

/** Stores what a change calls for, and notes the result of a game that has just ended. */
export function keepRecords(model: Model, change: Change): void {
  const { status, phaseBefore, hostEvents, isSaveDue } = change;
  // A game that the page has handed to the autopilot stays saved as the player left it.
  if (status.role !== "own") model.currentSave = undefined;
  if (!phaseBefore) dropGame(model);

  if (status.role === "replay") {
    model.result = status.hasRunOut ? resultOf(model, status) : undefined;
  } else if (hostEvents.includes("end") && hasEnded(status.game)) {
    model.result = finish(model, status);
  } else if (isSaveDue) {
    saveGame(model);
  }
}
