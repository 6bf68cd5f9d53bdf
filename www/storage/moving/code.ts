// Writes and reads a moving code, field by field as docs/formats.md lists them.
import { ACHIEVEMENTS, TWISTS } from "../../engine/catalogue.ts";
import { LAST_MOMENT } from "../records/schema.ts";
import {
  type Entry,
  meritOf,
  movedId,
  QUARTER_MS,
  quarterOf,
  type Score,
  tableOfId,
} from "../records/scores.ts";
import { BitReader, BitWriter, check, Unknown } from "./bits.ts";
import { type Refusal, seal, unseal } from "./envelope.ts";
import { dayNumbered, type Holdings, isOfADay, numberOfDay } from "./holdings.ts";

/**
 * Those that are the player's. Keys, the pad, muting and the choice of game are each device's own.
 * Codes have these by their places, as they have achievements and twists, so new ones go at the end.
 */
export const SETTINGS =
  "name lang theme look skin food effects music vibration hand turnByTurn".split(" ");

/** Records whose ids are numbers, or days that count as such, in runs without a gap. */
function writeSeries<Value>(
  out: BitWriter,
  records: [string, Value][],
  numberOf: (id: string) => number,
  write: (value: Value) => void,
): void {
  const numbered = records.map(([id, value]) => [numberOf(id), value] as const);
  const runs: { gap: number; values: Value[] }[] = [];
  let next = 0;
  for (const [number, value] of numbered.sort(([a], [b]) => a - b)) {
    if (number > next || !runs.length) runs.push({ gap: number - next, values: [] });
    runs.at(-1)?.values.push(value);
    next = number + 1;
  }
  out.list(runs, ({ gap, values }) => {
    out.number(gap);
    out.list(values, write);
  });
}

function readSeries<Value>(from: BitReader, idOf: (number: number) => string, read: () => Value) {
  let next = 0;
  const readRun = () => {
    next += from.number();
    return from.list((): [string, Value] => {
      const id = idOf(next++);
      check(id);
      return [id, read()];
    });
  };
  return from.list(readRun).flat();
}

function writeBests(out: BitWriter, bests: Entry[]): void {
  let last = 0;
  const inOrder = [...bests].sort(([, a], [, b]) => a.at - b.at);
  out.list(inOrder, ([id, best]) => {
    const { name, score, ms, at, run } = best;
    out.text(tableOfId(id));
    out.text(name);
    out.number(quarterOf(at) - last, 6);
    last = quarterOf(at);
    out.number(score, 8);
    out.number(ms, 15);
    out.fixed(run ? 1 + Number(run.isWon) : 0, 2);
    if (run) out.number(run.eaten, 4);
    out.number(meritOf(best) === meritOf({ ...best, merit: undefined }) ? 0 : meritOf(best) + 1);
  });
}

function readBests(from: BitReader): Entry[] {
  let last = 0;
  return from.list(() => {
    const [table, name] = [from.text(), from.text()];
    last += from.number(6);
    const best: Score = { name, at: last * QUARTER_MS, score: from.number(8), ms: from.number(15) };
    const ending = from.fixed(2);
    if (ending) best.run = { eaten: from.number(4), isWon: ending > 1, splits: [] };
    const merit = from.number();
    if (merit) best.merit = merit - 1;
    return [movedId(table, best), best];
  });
}

/** The stages, and then the days. */
function writePuzzles(out: BitWriter, puzzles: Holdings["puzzle"]): void {
  const stages = puzzles.filter((entry) => !isOfADay(entry));
  writeSeries(out, stages, Number, ({ stars }) => out.fixed(Number(stars > 1), 1));
  writeSeries(out, puzzles.filter(isOfADay), numberOfDay, ({ stars, onTime }) =>
    out.fixed(Number(stars > 1) * 2 + Number(onTime), 2),
  );
}

function readPuzzles(from: BitReader): Holdings["puzzle"] {
  if (!from.hasMore) return [];
  return [
    ...readSeries(from, String, () => ({ stars: from.fixed(1) + 1, onTime: false })),
    ...readSeries(from, dayNumbered, () => ({ stars: from.fixed(1) + 1, onTime: !!from.fixed(1) })),
  ];
}

function writePacks(out: BitWriter, packs: Holdings["pack"]): void {
  out.list(packs, ([id, { done, place }]) => {
    out.fixed(Number.parseInt(id, 36), 32);
    out.number(done, 4);
    out.number(place, 2);
  });
}

/** With the first of all times, so that a place that is stored here stays. */
function readPacks(from: BitReader): Holdings["pack"] {
  if (!from.hasMore) return [];
  return from.list(() => [
    from.fixed(32).toString(36),
    { done: from.number(4), place: from.number(2), at: 0 },
  ]);
}

export function writeCode({
  stage,
  quest,
  day,
  feat,
  mode,
  score,
  setting,
  puzzle,
  pack,
}: Holdings): string {
  const [out, settings] = [new BitWriter(), new Map(setting)];
  writeSeries(out, stage, Number, ({ stars }) => out.fixed(stars, 2));
  writeSeries(out, quest, numberOfDay, ({ medal, onTime }) =>
    out.fixed(medal * 2 + Number(onTime), 3),
  );
  writeSeries(out, day, numberOfDay, ({ score, onTime }) => {
    out.fixed(Number(onTime), 1);
    out.number(score);
  });
  out.subset(
    ACHIEVEMENTS,
    feat.map(([name]) => name),
  );
  out.list(mode, ([name, { longest, twists }]) => {
    out.text(name);
    out.number(longest, 5);
    out.subset(TWISTS, twists);
  });
  writeBests(out, score);
  out.subset(SETTINGS, [...settings.keys()]);
  for (const name of SETTINGS) if (settings.has(name)) out.text(JSON.stringify(settings.get(name)));
  // A code ends early if it has no more, as codes did before there were these.
  if (puzzle.length || pack.length) writePuzzles(out, puzzle);
  if (pack.length) writePacks(out, pack);
  return seal(out.bits);
}

/** An achievement gets the last of all times, which gives way to its true one wherever that is known. */
export function readCode(code: string): Holdings | Refusal {
  const sealed = unseal(code);
  if (typeof sealed === "string") return sealed;
  const from = new BitReader(sealed.bits);
  try {
    return {
      stage: readSeries(from, String, () => ({ stars: from.fixed(2) })),
      quest: readSeries(from, dayNumbered, () => ({
        medal: from.fixed(2),
        onTime: !!from.fixed(1),
      })),
      day: readSeries(from, dayNumbered, () => ({ onTime: !!from.fixed(1), score: from.number() })),
      feat: from.subset(ACHIEVEMENTS).map((name) => [name, { at: LAST_MOMENT }]),
      mode: from.list(() => [
        from.text(),
        { longest: from.number(5), twists: from.subset(TWISTS) },
      ]),
      score: readBests(from),
      setting: from.subset(SETTINGS).map((name) => [name, JSON.parse(from.text())]),
      puzzle: readPuzzles(from),
      pack: readPacks(from),
    };
  } catch (error) {
    return error instanceof Unknown ? "newer" : "damaged";
  }
}
