// A game's table: each name's best run, in the order in which they would win races.

import type { ReadonlyModel } from "../../core/model/index.ts";
import { provenanceOf } from "../../core/queries/provenance.ts";
import { isForScore, recordedIn } from "../../engine/index.ts";
import type { Checked } from "../../engine/runs.ts";
import { groupBy } from "../../storage/database/shelves.ts";
import { tablesFor } from "../../storage/migrations/daily-tables.ts";
import { fingerprint, type Run } from "../../storage/profile.ts";
import { tableOfId } from "../../storage/records/scores.ts";
import { tableOf } from "../../storage/tables.ts";
import type { Entry } from "./state.ts";

/** How a run was played. Each of these is ranked apart. */
export const STYLES = ["plain", "turnByTurn", "assisted"] as const;

/** One link carries no more of a table than this. */
const MOST_CARRIED = 10;

export interface Row extends Run {
  id: string;
  style: (typeof STYLES)[number];
  /** From 1. Equals share one. */
  place: number;
  /** All the runs of that name, the best first. */
  entries: Entry[];
}

export interface Table {
  rows: Row[];
  removed: Entry[];
  title: string;
}

const styleOf = ({ game }: Run) =>
  game.assisted ? "assisted" : game.turnByTurn ? "turnByTurn" : "plain";

const compare = ({ rank: [a = 0, b = 0] }: Run, { rank: [c = 0, d = 0] }: Run) => c - a || d - b;

const byRank = ([one, a]: Entry, [other, b]: Entry) =>
  compare(a, b) || a.at - b.at || (one < other ? -1 : 1);

/** A link to the open field has its result, and no moves to play again. */
export const isProvable = (mode: string | undefined) => mode !== "endless";

const isRemoved = ([, run]: Entry) => run.removedAt > run.restoredAt;

/** Two people can play the very same run, so the name is a part of its id. */
export function entryOf({ code, start, rank, game }: Checked, more: Partial<Run>): Entry {
  const { score, eaten, goal, phase, elapsedMs, assisted, turnByTurn, merit } = game;
  const figures = { score, eaten, goal: goal ?? 0, phase, elapsedMs, assisted, turnByTurn, merit };
  const blank = { name: "", title: "", isOwn: false, at: Date.now(), removedAt: 0, restoredAt: 0 };
  const run = { ...blank, code, rank, game: figures, ...more };
  return [`${start}|${fingerprint(code)}|${run.name}`, run];
}

export const storedIn = ({ profile }: ReadonlyModel, start: string): Entry[] =>
  [...(profile.runs.shelves(`${start}|`)[0] ?? [])].filter(([id]) => tableOfId(id) === start);

/** The page's challenge, and the player's own runs from the top five, are in a table unasked. */
function impliedIn({ embedding: { challenge, label }, profile }: ReadonlyModel, start: string) {
  const { options, game } = recordedIn(start) ?? {};
  const tops = [false, true].flatMap((isByTurns) =>
    tablesFor(tableOf({ ...options, date: game?.date ?? undefined }, isByTurns)).flatMap((table) =>
      profile.scores.topFive(table),
    ),
  );
  const given = [
    { code: challenge?.code, name: challenge?.sender ?? "", title: label, at: 0 },
    ...tops.map(([, { code, name, at }]) => ({ code, name, at, isOwn: true })),
  ];
  return given.flatMap(({ code, ...more }) => {
    const recorded = code && recordedIn(code);
    return recorded && recorded.start === start ? [entryOf(recorded, more)] : [];
  });
}

function rowsOf(entries: Entry[], ownName: string): Row[] {
  const nameOf = ({ name, isOwn }: Run) => name || (isOwn ? ownName : "");
  const isKnown = ([, run]: Entry) => run.name || run.isOwn;
  const known = new Set(entries.filter(isKnown).map(([, { code }]) => code));
  // Strangers are not one person, unless their run is that of somebody who is known.
  const personOf = (run: Run) =>
    nameOf(run).normalize("NFKC").trim().toLowerCase() || (run.isOwn ? "" : `\n${run.code}`);
  const counted = entries.filter((entry) => isKnown(entry) || !known.has(entry[1].code));
  const people = groupBy(counted.sort(byRank), ([, run]) => `${styleOf(run)} ${personOf(run)}`);
  const rows = [...people.values()].map((own): Row => {
    const [id, run] = own[0] as Entry;
    // A run under an earlier name may be somebody else's, on a device that is shared.
    const isOwn =
      nameOf(run) === ownName && own.some(([, { isOwn, code }]) => isOwn && code === run.code);
    return { ...run, id, name: nameOf(run), isOwn, style: styleOf(run), place: 0, entries: own };
  });
  return STYLES.flatMap((style) => {
    const alike = rows.filter((row) => row.style === style);
    for (const [index, row] of alike.entries()) {
      const above = alike[index - 1];
      row.place = above && !compare(above, row) ? above.place : index + 1;
    }
    return alike;
  });
}

const latest = new WeakMap<ReadonlyModel, { inputs: unknown[]; table: Table }>();

export function tableFor(model: ReadonlyModel, start: string): Table {
  const { profile, settings, embedding } = model;
  const [{ comments, challenge }, ownName] = [embedding, settings.get("name") ?? ""];
  // The table under a post is rendered with every change of the game above it.
  const inputs = [
    start,
    profile.runs.version,
    profile.scores.version,
    comments,
    challenge,
    ownName,
  ];
  const before = latest.get(model);
  if (before?.inputs.every((input, at) => input === inputs[at])) return before.table;
  const posted = typeof comments === "object" && comments.start === start ? comments.entries : [];
  const all = new Map([...posted, ...impliedIn(model, start)]);
  for (const [id, run] of storedIn(model, start))
    all.set(id, { ...run, isOwn: run.isOwn || !!all.get(id)?.isOwn });
  const removed = [...all].filter(isRemoved);
  const gone = new Set(removed.map(([, { code }]) => code));
  // A copy without a name goes with the run that it is a copy of.
  const isLeft = (entry: Entry) => !isRemoved(entry) && (entry[1].name || !gone.has(entry[1].code));
  const table = {
    rows: rowsOf([...all].filter(isLeft), ownName),
    removed,
    title: [...all.values()].find(({ title }) => title)?.title ?? "",
  };
  latest.set(model, { inputs, table });
  return table;
}

/** The best of the others, for a link to this run. */
export function runsToCarry(model: ReadonlyModel, code: string): Row[] {
  const recorded = recordedIn(code);
  if (!recorded || !isForScore(recorded.game)) return [];
  const { rows } = tableFor(model, recorded.start);
  const { name } = provenanceOf(model, code);
  return rows.filter((row) => row.code !== code || row.name !== name).slice(0, MOST_CARRIED);
}

/** The games that have a table, with their runs, the latest added to first. */
export function allTables({ profile }: ReadonlyModel): [start: string, entries: Entry[]][] {
  const kept = profile.runs.entries().filter((entry) => !isRemoved(entry));
  return [
    ...groupBy(
      kept.sort(([, a], [, b]) => b.at - a.at),
      ([id]) => tableOfId(id),
    ),
  ];
}
