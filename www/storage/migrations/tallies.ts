// The totals of a release that kept a running `tally` of each mode, and no record of each game.
// Its other records need no migration: they are in the form of the inbox, which takes them up.
//
// Two sets of tallies are either of one store at two times, and then the larger holds, or of two
// stores, and then they add up. They are of one store if they share a mark: the millisecond of a
// score or of an achievement, or the very same figures.
import * as v from "valibot";
import { localRecords, PREFIX, readText, writeText } from "../database/local.ts";
import { fingerprint, newId } from "../records/ids.ts";
import type { Kind, Write } from "../records/kind.ts";
import { ACHIEVEMENT, COUNTS, type Counts, MODE, WORD } from "../records/progress.ts";
import { count, listOf, matching, names, recordOf, text } from "../records/schema.ts";
import { SCORE } from "../records/scores.ts";

const counts = v.object({ games: count, wins: count, foods: count, ms: count });
const tally = v.object({ ...counts.entries, longest: count, twists: names });
const carried = v.object({ marks: listOf(text), modes: recordOf(counts) });
type Carried = v.InferOutput<typeof carried>;

export const TALLY: Kind<v.InferOutput<typeof tally>> = {
  name: "tally",
  accepts: matching(tally, WORD),
};

export const CARRIED: Kind<Carried> = {
  name: "carried",
  accepts: matching(carried),
  merge: (a, b) => ({ ...b, marks: [...new Set([...a.marks, ...b.marks])].sort() }),
};

/** The records of `localStorage`, or of a file. */
type Source = <Value>(kind: Kind<Value>) => [id: string, value: Value][];

/** The oldest are the ones that an earlier or a later copy of the store has too. */
const MOST_MOMENTS = 200;

function momentsIn(source: Source): string[] {
  const moments = [...source(SCORE), ...source(ACHIEVEMENT)].map(([, { at }]) => at);
  return moments
    .sort((a, b) => a - b)
    .slice(0, MOST_MOMENTS)
    .map((at) => at.toString(36));
}

/** The scores are about to leave, and what an old tab counts next has to be known as this store's. */
function localMarks(): string[] {
  const key = `${PREFIX}mark`;
  const [known, fresh] = [readText(key), newId()];
  if (known) return [known];
  return [...(writeText(key, fresh) ? [fresh] : []), ...momentsIn(localRecords)];
}

/** The records that take the place of a source's tallies. */
export function carryTallies(source: Source, marksOf = momentsIn): Write[] {
  const tallies = source(TALLY);
  if (!tallies.length) return [];
  const figures = tallies.map(([mode, { games, wins, foods, ms }]) => [
    mode,
    { games, wins, foods, ms },
  ]);
  const modes = Object.fromEntries(figures.sort());
  const marks = marksOf(source);
  return [
    { kind: CARRIED, id: fingerprint(JSON.stringify(modes)), value: { marks, modes } },
    ...tallies.map(([id, { longest, twists }]) => ({ kind: MODE, id, value: { longest, twists } })),
  ];
}

/** This browser's own are never removed, so that a tab of that release counts on from them. */
export const carryLocalTallies = () => carryTallies(localRecords, localMarks);

/** Each store's tallies, as their largest. */
export function carriedCounts(
  all: [id: string, value: Carried][],
): [mode: string, counts: Counts][] {
  let stores: Carried[][] = [];
  for (const [, arrival] of all) {
    const marks = new Set(arrival.marks);
    const isSame = (store: Carried[]) =>
      store.some((copy) => copy.marks.some((mark) => marks.has(mark)));
    stores = [
      ...stores.filter((store) => !isSame(store)),
      [...stores.filter(isSame).flat(), arrival],
    ];
  }
  return stores.flatMap((store) => {
    const largest = new Map<string, Counts>();
    for (const [mode, own] of store.flatMap(({ modes }) => Object.entries(modes))) {
      const most = { ...(largest.get(mode) ?? own) };
      for (const name of COUNTS) most[name] = Math.max(most[name], own[name]);
      largest.set(mode, most);
    }
    return [...largest];
  });
}
