// What games leave in storage: the saved game, the top five and the day's best.
import type { Change } from "../engine/index.ts";
import { localDate, mergeDay } from "../storage/days.ts";
import { days, LONGEST_NAME, makeRoom, saves, scores } from "../storage/records.ts";
import type { Values } from "../storage/settings.ts";
import { enter, fingerprint, topFive } from "../storage/tables.ts";
import type { Model, Result } from "./model.ts";

function warnUnless(model: Model, wasStored: boolean): void {
  if (!wasStored) model.saveWarning ??= "showing";
}

export function storeSetting<Name extends keyof Values>(
  model: Model,
  name: Name,
  value: Values[Name],
): void {
  warnUnless(model, model.settings.set(name, value));
}

/** The game's code, unless it has run too long for one. */
function codeOf({ match }: Model): string | undefined {
  try {
    return match?.save();
  } catch {
    return undefined;
  }
}

function storedBest({ status, scoreTable }: Model): number {
  const date = status?.game.date;
  return (date ? days.get(date) : topFive(scoreTable)[0]?.[1])?.score ?? 0;
}

export function findBest(model: Model): void {
  model.best = storedBest(model);
}

/** Stores what a change calls for, and notes the result of a game that has just ended. */
export function keepRecords(model: Model, { status, headlines, isSaveDue }: Change): void {
  if (headlines.includes("end")) {
    const result = { ...status.game, length: status.length, code: codeOf(model) };
    const isOwn = status.role === "own";
    if (isOwn) saves.delete(model.saveSlot);
    model.result = isOwn && !result.assisted ? rank(model, result) : result;
  } else if (isSaveDue) {
    const code = codeOf(model);
    if (!code) return;
    warnUnless(model, saves.set(model.saveSlot, { code, at: Date.now(), ghost: model.code }));
    makeRoom();
  }
}

function rank(model: Model, result: Result): Result {
  const { score, date, code, eaten, elapsedMs: ms } = result;
  const isRecord = eaten > 0 && score > storedBest(model);
  if (date) warnUnless(model, mergeDay(date, { score, onTime: date === localDate() }));
  if (!eaten) return result;

  const table = model.scoreTable;
  const at = Date.now();
  const id = `${table}|${fingerprint(`${at}${Math.random()}`)}`;
  const name = model.settings.get("name");
  warnUnless(model, enter(table, [[id, { name: name ?? "", score, ms, at, code }]]));
  makeRoom();
  if (!scores.get(id)) return { ...result, isRecord };
  storeSetting(model, "name", name ?? "");
  return { ...result, id, isRecord, asksName: name === undefined };
}

/** Names the last result's entry, and those to come. */
export function rename(model: Model, typed: string): void {
  const name = [...typed.trim()].slice(0, LONGEST_NAME).join("");
  storeSetting(model, "name", name);
  const id = model.result?.id;
  const entry = id && scores.get(id);
  if (id && entry) scores.set(id, { ...entry, name });
}

/** Moves a saved game that the engine refuses out of its slot, so that the next does not replace it. */
export function setSavedGameAside({ saveSlot }: Model): void {
  const saved = saves.get(saveSlot);
  if (saved && saves.set(`${saveSlot}${saved.at}`, saved)) saves.delete(saveSlot);
}
