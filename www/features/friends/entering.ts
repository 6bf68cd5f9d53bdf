// The ways that a run comes to be in a table, and leaves it.

import { storeRecords } from "../../core/actions/storing.ts";
import type { Model, ReadonlyModel, Result } from "../../core/model/index.ts";
import { provenanceOf } from "../../core/queries/provenance.ts";
import {
  type Change,
  codeToSend,
  isForScore,
  isUnplayed,
  type Link,
  recordedIn,
  runsIn,
} from "../../engine/index.ts";
import type { Run } from "../../storage/profile.ts";
import { tableOfId } from "../../storage/records/scores.ts";
import { readRuns } from "./reading.ts";
import type { Entry } from "./state.ts";
import { entryOf, storedIn, tableFor } from "./table.ts";

const writes = ({ profile }: Model, entries: Entry[]) =>
  entries.map(([id, run]) => profile.runs.write(id, run));

export function keep(model: Model, entries: Entry[], change: Partial<Run> = {}): void {
  storeRecords(
    model,
    writes(
      model,
      entries.map(([id, run]) => [id, { ...run, ...change }]),
    ),
  );
}

/** Each time is after the other, whatever the clock has done meanwhile. */
const after = (times: number[]) => times.reduce((now, time) => Math.max(now, time + 1), Date.now());

export const remove = (model: Model, entries: Entry[]) =>
  keep(model, entries, { removedAt: after(entries.map(([, run]) => run.restoredAt)) });

export const restore = (model: Model, entries: Entry[]) =>
  keep(model, entries, { restoredAt: after(entries.map(([, run]) => run.removedAt)) });

/** Nothing, for a game that cannot be raced. */
function entryFor(model: ReadonlyModel, code: string, more: Partial<Run>): Entry | undefined {
  const [recorded, { title }] = [recordedIn(codeToSend(code)), provenanceOf(model, code)];
  return recorded && isForScore(recorded.game) ? entryOf(recorded, { title, ...more }) : undefined;
}

/** The player's own run, under the name that it has now and no other. */
export function enterOwn(model: Model, code: string, name = provenanceOf(model, code).name): void {
  const entry = entryFor(model, code, { name, isOwn: true });
  if (!entry) return;
  const isOlder = ([id, run]: Entry) => run.isOwn && run.code === entry[1].code && id !== entry[0];
  const older = storedIn(model, tableOfId(entry[0])).filter(isOlder);
  storeRecords(model, [
    ...writes(model, [entry]),
    ...older.map(([id]) => model.profile.runs.removal(id)),
  ]);
}

/** A run is kept where there is somebody to compare it with, unless the player has done better. */
export function enterResult(model: Model, { code, race }: Result): Partial<Result> {
  const { embedding, profile, settings } = model;
  const name = settings.get("name") ?? "";
  const entry = code && entryFor(model, code, { name, isOwn: true });
  if (!entry) return {};
  const start = tableOfId(entry[0]);
  const hasOthers = storedIn(model, start).some(([, { isOwn }]) => !isOwn);
  if (!hasOthers && !embedding.challenge && !embedding.replies && (race?.isOwn ?? true)) return {};
  keep(model, [entry]);
  const { rows } = tableFor(model, start);
  const row = rows.find(({ entries }) => entries.some(([id]) => id === entry[0]));
  if (!row) return {};
  // A better run under the player's name may be a friend's.
  if (!row.isOwn) return {};
  if (row.code !== entry[1].code) storeRecords(model, [profile.runs.removal(entry[0])]);
  const of = rows.filter(({ style }) => style === row.style).length;
  return of > 1 ? { standing: { start, place: row.place, of } } : {};
}

/** A chat has too many to be written one by one. Resolves to how many were new. */
export async function keepMany(model: Model, start: string, entries: Entry[]): Promise<number> {
  const { profile, page, warning } = model;
  storedIn(model, start);
  await profile.settled();
  const fresh = entries.filter(([id]) => !profile.runs.get(id));
  if (fresh.length && !page.isTrial && !(await profile.import(writes(model, fresh))))
    warning.raise();
  return fresh.length;
}

const entered = new WeakSet<Link>();

/** A link's runs enter as it opens. A post's own run waits until the reader takes it up. */
export function enterLinks(model: Model, { hostEvents }: Change): void {
  const { page, embedding } = model;
  const { link, challenge } = embedding;
  for (const given of [link, challenge]) {
    // Its code is open once it is on the board.
    if (!given || given.code !== model.code || entered.has(given)) continue;
    const isInAddress = page.isOwn ? page.isTop : given === link && !page.request.replay;
    if (!isInAddress && !hostEvents.includes("start")) continue;
    entered.add(given);
    const entry = entryFor(model, given.code, { name: given.sender });
    if (!entry) continue;
    keep(model, [entry]);
    const [start, carried] = [
      tableOfId(entry[0]),
      given === link ? runsIn(link.text).slice(1) : [],
    ];
    if (carried.length)
      readRuns(carried, start).then(({ entries }) => keepMany(model, start, entries));
  }
}

/** A game that others can have played too may have a table, which must be read before it ends. */
export function readTableEarly(
  model: Model,
  { phaseBefore, status: { game, rating, role } }: Change,
): void {
  const isCommon = game.date || game.par || rating || model.chosen.page?.seed !== undefined;
  if (phaseBefore || role !== "own" || !isCommon || !isUnplayed(game)) return;
  const start = model.match && recordedIn(model.match.save())?.start;
  if (start) storedIn(model, start);
}
