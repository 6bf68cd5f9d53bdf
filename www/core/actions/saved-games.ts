// Each unfinished game has a record of its latest position, which only that game replaces or removes.

import { faultIn, hasEnded, type Recorded, recordedIn } from "../../engine/index.ts";
import { LAST_MOMENT, localDate, newId, type SavedGame } from "../../storage/profile.ts";
import type { Held, Model, ReadonlyModel } from "../model/index.ts";
import { storeRecords } from "./storing.ts";

const newRecordId = ({ embedding }: Model) => `${embedding.saveSlot}|${newId()}`;

/** Newest first. */
const ownSaves = ({ profile, embedding }: Model) => profile.saves.inSlot(embedding.saveSlot);

const onOffer = ({ profile, embedding }: ReadonlyModel) =>
  profile.saves.onOffer(embedding.saveSlot);

const newestFirst = (a: SavedGame, b: SavedGame) => b.save.at - a.save.at;

/** A game that the engine cannot read stays in storage, and a very long one is offered once it is open. */
function* playable(games: SavedGame[]): Generator<SavedGame & Recorded> {
  for (const saved of games) {
    const recorded = recordedIn(saved.save.code);
    if (recorded && !hasEnded(recorded.game)) yield { ...saved, ...recorded };
  }
}

/** The element's unfinished games, newest first. Each is replayed only when it is reached. */
export const unfinishedGames = (model: ReadonlyModel) => playable(onOffer(model));

/** The same with the one that was just dropped still in its place, so that the list stays still. */
export const gamesOnOffer = (model: ReadonlyModel) =>
  playable([...onOffer(model), ...(model.dropped ? [model.dropped] : [])].sort(newestFirst));

/** The game to come back to: the last that was played, unless another has been chosen since. */
export function latestGame(model: Model): SavedGame | undefined {
  return ownSaves(model).find(({ save: { isAside, code } }) => {
    if (isAside || faultIn(code)) return false;
    const game = recordedIn(code)?.game;
    return !game || !hasEnded(game);
  });
}

/** The game's code, unless it has run too long for one. */
export function codeOf({ match }: Model): string | undefined {
  try {
    return match?.save();
  } catch {
    return undefined;
  }
}

/** What tells the game on the board from others, from its first step on. */
export function heldGame(model: Model): Held {
  model.held ??= { id: newRecordId(model), game: newId(), begunOn: localDate() };
  return model.held;
}

/** Under a new id each time, so that two tabs that play on from one record each get their own. */
export function saveGame(model: Model): void {
  const code = codeOf(model);
  if (!code) return;
  const held = heldGame(model);
  // The latest whatever the clock says, which may have been put back.
  const newest = ownSaves(model)[0]?.save.at ?? 0;
  const at = Math.min(Math.max(Date.now(), newest + 1), LAST_MOMENT);
  const old = model.profile.saves.removal(held.id);
  held.id = newRecordId(model);
  held.save = { code, at, ghost: model.code, game: held.game, begunOn: held.begunOn };
  storeRecords(model, [model.profile.saves.write(held.id, held.save), old]);
}

const isMissing = ({ held, profile }: Model) => !!held?.save && !profile.saves.get(held.id);

/** Whether the record has gone because another tab has played on from it. */
const isTaken = ({ held, profile }: Model) =>
  profile.saves.entries().some(([id, { game }]) => game === held?.game && id !== held?.id);

/** Before a paused game leaves the board: another tab may have dropped or finished it. */
export function restoreIfMissing(model: Model): void {
  if (isMissing(model) && !isTaken(model)) saveGame(model);
}

/** Before the page goes: a reload is to bring back this tab's game, not another's. */
export function makeLatest(model: Model): void {
  restoreIfMissing(model);
  const { held } = model;
  if (held && !isMissing(model) && latestGame(model)?.id !== held.id) saveGame(model);
}

/** The game on the board is over. */
export function forgetGame(model: Model): void {
  if (model.held) storeRecords(model, [model.profile.saves.removal(model.held.id)]);
  model.held = undefined;
}

/** The player has given up the game on the board, and may yet think better of it. */
export function dropGame(model: Model): void {
  const save = model.held?.save;
  if (!save) return;
  model.dropped = { id: newRecordId(model), save };
  forgetGame(model);
}

export function dropSaved(model: Model, { id, save }: SavedGame): void {
  model.dropped = { id: newRecordId(model), save };
  storeRecords(model, [model.profile.saves.removal(id)]);
}

/** The player has chosen the game on the board, so a reload is not to bring back another. */
export function setGamesAside(model: Model): void {
  const others = ownSaves(model).filter(({ id, save }) => !save.isAside && id !== model.held?.id);
  storeRecords(
    model,
    others.map(({ id, save }) => model.profile.saves.write(id, { ...save, isAside: true })),
  );
}
