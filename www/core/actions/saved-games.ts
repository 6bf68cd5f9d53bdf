// Each unfinished game has a record of its latest position, which only that game replaces or removes.

import { faultIn, hasEnded, type Recorded, recordedIn } from "../../engine/index.ts";
import { LAST_MOMENT, localDate, newId, type SavedGame } from "../../storage/profile.ts";
import type { CurrentSave, Model, ReadonlyModel } from "../model/index.ts";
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

/** Those worth going on with: a restarted puzzle is kept only so that the restart can be undone. */
export function* gamesOnOffer(model: ReadonlyModel, dropped?: SavedGame) {
  // The one that was just dropped is still in its place, so that the list stays still.
  const games = [...onOffer(model), ...(dropped ? [dropped] : [])].sort(newestFirst);
  for (const saved of playable(games)) if (saved.game.steps) yield saved;
}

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
export function ensureCurrentSave(model: Model): CurrentSave {
  model.currentSave ??= { id: newRecordId(model), game: newId(), begunOn: localDate() };
  return model.currentSave;
}

/** Under a new id each time, so that two tabs that play on from one record each get their own. */
export function saveGame(model: Model): void {
  const code = codeOf(model);
  if (!code) return;
  const currentSave = ensureCurrentSave(model);
  // The latest whatever the clock says, which may have been put back.
  const newest = ownSaves(model)[0]?.save.at ?? 0;
  const at = Math.min(Math.max(Date.now(), newest + 1), LAST_MOMENT);
  const old = model.profile.saves.removal(currentSave.id);
  currentSave.id = newRecordId(model);
  currentSave.save = {
    code,
    at,
    ghost: model.code,
    game: currentSave.game,
    begunOn: currentSave.begunOn,
    v: 2,
  };
  storeRecords(model, [model.profile.saves.write(currentSave.id, currentSave.save), old]);
}

const isMissing = ({ currentSave, profile }: Model) =>
  !!currentSave?.save && !profile.saves.get(currentSave.id);

/** Whether the record has gone because another tab has played on from it. */
const isTaken = ({ currentSave, profile }: Model) =>
  profile.saves
    .entries()
    .some(([, { game, at }]) => game === currentSave?.game && at >= Number(currentSave?.save?.at));

/** Before a paused game leaves the board: another tab may have dropped or finished it. */
export function restoreIfMissing(model: Model): void {
  if (isMissing(model) && !isTaken(model)) saveGame(model);
}

/** Before the page goes: a reload is to bring back this tab's game, not another's. */
export function makeLatest(model: Model): void {
  restoreIfMissing(model);
  const { currentSave } = model;
  if (currentSave && !isMissing(model) && latestGame(model)?.id !== currentSave.id) saveGame(model);
}

/** The game on the board is over. */
export function forgetGame(model: Model): void {
  if (model.currentSave) storeRecords(model, [model.profile.saves.removal(model.currentSave.id)]);
  model.currentSave = undefined;
}

/** The player has given up the game on the board, and may yet think better of it. */
export function dropGame(model: Model): void {
  const save = model.currentSave?.save;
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
  const others = ownSaves(model).filter(
    ({ id, save }) => !save.isAside && id !== model.currentSave?.id,
  );
  storeRecords(
    model,
    others.map(({ id, save }) => model.profile.saves.write(id, { ...save, isAside: true })),
  );
}
