// Opening a code is playing it through. A person's game is done at once; a longer one goes on in
// short tasks, and whoever follows is told as it does.
import { nextTask } from "../lib/next-task.ts";
import type { Options, TanchiError } from "../public/engine";
import type { Change, EndlessStatus, Rating, Split, Summary } from "./data";
import { Match, Playthrough } from "./generated/tanchi.js";
import { partForCode } from "./needs.ts";
import { hasPart } from "./parts.ts";

/** In the engine's units, of about one plain step. */
const WORK_AT_ONCE = 150_000;
const CHARACTERS_AT_ONCE = 50_000;
export const WORK_BETWEEN_LOOKS = 5000;
/** On a slow device a task ends by the clock before it has done that much. */
const LONGEST_TASK_MS = 10;
/** Each long one holds bookmarks, so only the latest are kept. */
const MOST_KEPT = 6;

/** A code's game at its last step, and the options that make another like it. */
export interface Recorded {
  code: string;
  /** The code of its game before the first step, which all runs of that game have in common. */
  start: string;
  /** If it is a snapshot, the code of its result alone. That is what links and tables of friends carry. */
  brief: string | undefined;
  /** Of two such runs, the greater is the better. */
  rank: [number, number];
  game: Summary;
  options: Options;
  splits: Split[];
  rating: Rating | null;
  endless?: EndlessStatus | undefined;
}

/** Of a code that is neither, the opening is under way or has been given up. */
interface Outcome {
  recorded?: Recorded;
  fault?: TanchiError;
  isLong?: boolean;
}

interface Opening {
  /** Even reading a long text is left to a task of its own. */
  playthrough: Playthrough | undefined;
}

const outcomes = new Map<string, Outcome>();
const underWay = new Map<string, Opening>();
const kept = new Map<string, Playthrough>();
const listeners = new Set<() => void>();

function recordedBy(code: string, playthrough: Playthrough): Recorded {
  const match = Match.resume(playthrough, {});
  const [{ status }] = match.takeChanges() as [Change];
  const { game, splits, rating, endless } = status;
  const options = match.options();
  match.free();
  return {
    code,
    start: playthrough.start(),
    brief: playthrough.brief(),
    rank: playthrough.rank(),
    game,
    options,
    splits,
    rating,
    endless,
  };
}

/** Returns whether the code is now open or refused. */
function advance(code: string, playthrough: Playthrough, work: number): boolean {
  const outcome = outcomes.get(code) as Outcome;
  try {
    if (!playthrough.advance(work)) return false;
    outcome.recorded = recordedBy(code, playthrough);
  } catch (fault) {
    outcome.fault = fault as TanchiError;
  }
  if (outcome.isLong && outcome.recorded) kept.set(code, playthrough);
  else playthrough.free();
  for (const [old, unwanted] of [...kept].slice(0, -MOST_KEPT)) {
    unwanted.free();
    kept.delete(old);
  }
  return true;
}

/** Nothing if the engine refuses the code before its first step. */
function begin(code: string): Playthrough | undefined {
  try {
    return new Playthrough(code);
  } catch (fault) {
    (outcomes.get(code) as Outcome).fault = fault as TanchiError;
    return undefined;
  }
}

/** One task's share. Returns whether the code is now open or refused. */
function goOn(code: string, opening: Opening): boolean {
  const deadline = performance.now() + LONGEST_TASK_MS;
  opening.playthrough ??= begin(code);
  if (!opening.playthrough) return true;
  for (
    let work = 0;
    work < WORK_AT_ONCE && performance.now() < deadline;
    work += WORK_BETWEEN_LOOKS
  ) {
    if (advance(code, opening.playthrough, WORK_BETWEEN_LOOKS)) return true;
  }
  return false;
}

async function openInTasks(code: string, opening: Opening): Promise<void> {
  const percent = () => Math.floor(progressOf(code) * 100);
  underWay.set(code, opening);
  while ((await nextTask().then(() => underWay.get(code))) === opening) {
    const before = percent();
    const isDone = goOn(code, opening);
    if (isDone) {
      underWay.delete(code);
      // What is done with it next takes a while too.
      await nextTask();
    }
    if (isDone || percent() !== before) for (const tell of listeners) tell();
  }
}

/** Begins to open a code, unless that is done, under way, or waits for a part. Returns whether it can be used now. */
export function openCode(code: string): boolean {
  if (!hasPart(partForCode(code))) return false;
  const known = outcomes.get(code);
  if (known?.fault || kept.has(code) || (known?.recorded && !known.isLong)) return true;
  if (underWay.has(code)) return false;
  const outcome = known ?? { isLong: code.length > CHARACTERS_AT_ONCE };
  outcomes.set(code, outcome);
  const playthrough = outcome.isLong ? undefined : begin(code);
  if (outcome.fault || (playthrough && advance(code, playthrough, WORK_AT_ONCE))) return true;
  outcome.isLong = true;
  openInTasks(code, { playthrough });
  return false;
}

export function stopOpening(code: string): void {
  underWay.get(code)?.playthrough?.free();
  underWay.delete(code);
}

/** From 0 to 1. */
export const progressOf = (code: string) =>
  underWay.has(code) ? (underWay.get(code)?.playthrough?.progress() ?? 0) : 1;

export function followOpenings(listener: () => void, signal: AbortSignal): void {
  listeners.add(listener);
  signal.addEventListener("abort", () => listeners.delete(listener));
}

function outcomeOf(code: string): Outcome {
  if (!outcomes.has(code)) openCode(code);
  return outcomes.get(code) ?? {};
}

/** What a code holds. Nothing if the engine refuses it, or has yet to reach its end. */
export const recordedIn = (code: string) => outcomeOf(code).recorded;

export const codeToSend = (code: string) => recordedIn(code)?.brief ?? code;

export const faultIn = (code: string) => outcomeOf(code).fault;

/** For a code that `openCode` has opened. Throws its fault, if it has one. */
export function withPlaythrough<Answer>(
  code: string,
  ask: (opened: Playthrough) => Answer,
): Answer {
  const [fault, long] = [faultIn(code), kept.get(code)];
  if (fault) throw fault;
  if (long) {
    kept.delete(code);
    kept.set(code, long);
    return ask(long);
  }
  const playthrough = new Playthrough(code);
  try {
    while (!playthrough.advance(WORK_AT_ONCE));
    return ask(playthrough);
  } finally {
    playthrough.free();
  }
}

/** Those that an opened code's game is good for by itself. */
export const achievementsIn = (code: string) =>
  withPlaythrough(code, (opened) => opened.achievements());
