// The totals of a release that kept a running `tally` of each mode, and no record of each game.
//
// Two sets of tallies are either of one store at two times, and then the larger holds, or of two
// stores, and then they add up. They are of one store if they share a mark: the millisecond of a
// score or of an achievement, or the very same figures.
import { fingerprint, newId } from "./ids.ts";
import { isCount, isNames, isText, type Kind, type Write } from "./kind.ts";
import { localRecords, PREFIX, readText, writeText } from "./local.ts";
import { ACHIEVEMENT, MODE, NAME } from "./progress.ts";
import { SCORE } from "./scores.ts";

export const COUNTS = ["games", "wins", "foods", "ms"] as const;
export type Counts = Record<(typeof COUNTS)[number], number>;

const areCounts = (value: unknown) => COUNTS.every((name) => isCount(Object(value)[name]));

interface Tally extends Counts {
  longest: number;
  twists: string[];
}

export const TALLY: Kind<Tally> = {
  name: "tally",
  accepts: (value, id) =>
    NAME.test(id) &&
    areCounts(value) &&
    isCount(Object(value).longest) &&
    isNames(Object(value).twists),
};

export interface Carried {
  marks: string[];
  modes: Record<string, Counts>;
}

export const CARRIED: Kind<Carried> = {
  name: "carried",
  accepts(value) {
    const { marks, modes } = Object(value);
    return (
      Array.isArray(marks) &&
      marks.every(isText) &&
      !!modes &&
      Object.values(modes).every(areCounts)
    );
  },
  merge: (a, b) => ({ ...b, marks: [...new Set([...a.marks, ...b.marks])].sort() }),
};

/** The oldest are the ones that an earlier or a later copy of the store has too. */
const MOST_MOMENTS = 200;

/** `dated` are the store's scores and achievements. */
export function carry(
  tallies: [mode: string, tally: Tally][],
  dated: { at: number }[],
  ...marks: string[]
): Write[] {
  if (!tallies.length) return [];
  const counts = tallies.map(([mode, { games, wins, foods, ms }]) => [
    mode,
    { games, wins, foods, ms },
  ]);
  const modes = Object.fromEntries(counts.sort());
  const moments = dated.map(({ at }) => at).sort((a, b) => a - b);
  marks.push(...moments.slice(0, MOST_MOMENTS).map((at) => at.toString(36)));
  return [
    { kind: CARRIED, id: fingerprint(JSON.stringify(modes)), value: { marks, modes } },
    ...tallies.map(([id, { longest, twists }]) => ({ kind: MODE, id, value: { longest, twists } })),
  ];
}

/** This browser's own. They are never removed, so that a tab of that release counts on from them. */
export function carryOver(): Write[] {
  const tallies = localRecords(TALLY);
  if (!tallies.length) return [];
  // The scores are about to leave, and what that tab counts next has to be known as this store's.
  const key = `${PREFIX}mark`;
  const dated = readText(key) ? [] : [...localRecords(SCORE), ...localRecords(ACHIEVEMENT)];
  if (!readText(key)) writeText(key, newId());
  const mark = readText(key);
  return carry(
    tallies,
    dated.map(([, record]) => record),
    ...(mark ? [mark] : []),
  );
}

/** Each store's tallies, as their largest. */
export function carriedCounts(all: Carried[]): [mode: string, counts: Counts][] {
  let stores: Carried[][] = [];
  for (const arrival of all) {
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
    for (const [mode, counts] of store.flatMap(({ modes }) => Object.entries(modes))) {
      const most = COUNTS.map((name) => [
        name,
        Math.max(counts[name], largest.get(mode)?.[name] ?? 0),
      ]);
      largest.set(mode, Object.fromEntries(most));
    }
    return [...largest];
  });
}
