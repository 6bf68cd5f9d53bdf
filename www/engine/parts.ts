// Which parts have come, and how far the others are. Each entry of www/pages says where they come from.
import { type Part, partsFor } from "./needs.ts";

/** The shell's words in one language are a part too. */
export type Loadable = Part | "en" | "zh";

/** `report` takes the share that has come, from 0 to 1. */
export type Loader = (name: Loadable, report: (share: number) => void) => Promise<unknown>;

interface Attempt {
  done: Promise<void>;
  share: number;
  hasFailed: boolean;
}

let loader: Loader;
const loaded = new Set<Loadable>();
const attempts = new Map<Loadable, Attempt>();
const listeners = new Set<(hasCome: boolean) => void>();

function tell(hasCome: boolean): void {
  for (const listener of listeners) listener(hasCome);
}

export function loadPartsWith(given: Loader): void {
  loader = given;
}

export const hasPart = (name: Loadable) => loaded.has(name);

export function noteLoaded(...names: Loadable[]): void {
  for (const name of names) loaded.add(name);
}

function attempt(name: Loadable): Attempt {
  const report = (share: number) => {
    own.share = share;
    tell(false);
  };
  const own: Attempt = { done: Promise.resolve(), share: 0, hasFailed: false };
  own.done = loader(name, report).then(
    () => {
      noteLoaded(name);
      tell(true);
    },
    (error) => {
      own.hasFailed = true;
      tell(false);
      throw error;
    },
  );
  attempts.set(name, own);
  return own;
}

/** Begins to load a part, unless it has come or is on its way. One that has failed is tried again. */
export async function loadPart(name: Loadable): Promise<void> {
  if (hasPart(name)) return;
  const known = attempts.get(name);
  await (known && !known.hasFailed ? known : attempt(name)).done;
}

/** The same for a caller that learns of the outcome by `followParts`, or has no need to. */
export const requestPart = (name: Loadable) => void loadPart(name).catch(() => {});

/** Does not wait for what is on its way, which may have stalled. */
export function requestAgain(part: Part): void {
  attempts.clear();
  requestPart(part);
}

export const hasFailed = (name: Loadable) => !hasPart(name) && !!attempts.get(name)?.hasFailed;

/** From 0 to 1, of a part and those before it. */
export function progressOfPart(part: Part): number {
  const due = partsFor(part);
  const shares = due.map((name) => (hasPart(name) ? 1 : (attempts.get(name)?.share ?? 0)));
  return shares.reduce((sum, share) => sum + share, 0) / due.length;
}

/** The listener hears of each part that has come, and also of progress and of failures. */
export function followParts(listener: (hasCome: boolean) => void, signal: AbortSignal): void {
  listeners.add(listener);
  signal.addEventListener("abort", () => listeners.delete(listener));
}
