// Each unfinished game has a record of its own, which only that game changes or removes.
import { hasEnded, type Recorded, recordedIn } from "../engine/index.ts";
import { remove } from "../storage/commit.ts";
import { localDate } from "../storage/days.ts";
import { fingerprint, newId } from "../storage/ids.ts";
import { LAST_MOMENT, type Save, saves } from "../storage/records.ts";
import type { Held, Model, ReadonlyModel, SavedGame } from "./model.ts";
import { storeRecords } from "./storing.ts";

const newRecordId = ({ saveSlot }: Model) => `${saveSlot}|${newId()}`;

const newestFirst = (a: SavedGame, b: SavedGame) => b.save.at - a.save.at;

const savedIn = (slot: string): SavedGame[] =>
  saves
    .entries(slot)
    .map(([id, save]) => ({ id, save }))
    .sort(newestFirst);

/** A game that the engine cannot read stays in storage, and is not offered. */
function* playable(games: SavedGame[]): Generator<SavedGame & Recorded> {
  for (const saved of games) {
    const recorded = recordedIn(saved.save.code);
    if (recorded && !hasEnded(recorded.game)) yield { ...saved, ...recorded };
  }
}

/** The element's unfinished games, newest first. Each is replayed only when it is reached. */
export const unfinishedGames = ({ saveSlot }: ReadonlyModel) => playable(savedIn(saveSlot));

/** The same with the one that was just dropped still in its place, so that the list stays still. */
export function gamesOnOffer({ saveSlot, dropped }: ReadonlyModel) {
  return playable([...savedIn(saveSlot), ...(dropped ? [dropped] : [])].sort(newestFirst));
}

/** The game to come back to: the last that was played, unless another has been chosen since. */
export function latestGame({ saveSlot }: Model): SavedGame | undefined {
  const [latest] = playable(savedIn(saveSlot).filter(({ save }) => !save.isAside));
  return latest;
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

/** The first release's saves have neither an id for the game nor its date. */
export function hold(model: Model, { id, save }: SavedGame): void {
  const { code, at, game = fingerprint(code + at), begunOn = localDate(0, new Date(at)) } = save;
  model.held = { id, game, begunOn, save };
}

/** Another tab has played on from this game's record, and so made it its own. */
function isTaken({ id, save }: Held): boolean {
  const stored = saves.get(id);
  return !!stored && stored.code !== save?.code;
}

export function saveGame(model: Model): void {
  const code = codeOf(model);
  if (!code) return;
  const held = heldGame(model);
  // A record that has gone is not brought back under its id, which another tab may hold too.
  if (saves.get(held.id)?.code !== held.save?.code) held.id = newRecordId(model);
  // The latest whatever the clock says, which may have been put back.
  const newest = savedIn(model.saveSlot)[0]?.save.at ?? 0;
  const at = Math.min(Math.max(Date.now(), newest + 1), LAST_MOMENT);
  held.save = { code, at, ghost: model.code, game: held.game, begunOn: held.begunOn };
  storeRecords(model, [saves.write(held.id, held.save)]);
}

/** Before a paused game leaves the board: another tab may have removed its record, or set it back. */
export function restoreIfMissing(model: Model): void {
  const { held } = model;
  if (held && (saves.get(held.id)?.at ?? -1) < (held.save?.at ?? 0)) saveGame(model);
}

/** Before the page goes: a reload is to bring back this tab's game, not another's. */
export function makeLatest(model: Model): void {
  restoreIfMissing(model);
  const { held } = model;
  if (held && !isTaken(held) && latestGame(model)?.id !== held.id) saveGame(model);
}

/** The game on the board is over. */
export function forgetGame(model: Model): void {
  if (model.held && !isTaken(model.held)) remove([saves.keyOf(model.held.id)]);
  model.held = undefined;
}

/** The player has given up the game on the board, and may yet think better of it. */
export function dropGame(model: Model): void {
  const save = model.held?.save;
  if (!save) return;
  // Under a new id, since another tab may go on with the old.
  model.dropped = { id: newRecordId(model), save };
  forgetGame(model);
}

export function dropSaved(model: Model, { id, save }: SavedGame): void {
  model.dropped = { id: newRecordId(model), save };
  remove([saves.keyOf(id)]);
}

/** The player has chosen a new game, so a reload is not to bring back an older one. */
export function setGamesAside(model: Model): void {
  const aside = (save: Save) => ({ ...save, isAside: true });
  const waiting = [...playable(savedIn(model.saveSlot).filter(({ save }) => !save.isAside))];
  storeRecords(
    model,
    waiting.map(({ id, save }) => saves.write(id, aside(save))),
  );
}
