// How the element keeps out of the way of a page that is loading.
import { loadPart, withMatch } from "../../engine/index.ts";
import { nextTask } from "../../lib/next-task.ts";
import { profile } from "../../storage/profile.ts";

let starting: Promise<void> | undefined;

const warmUp = () =>
  withMatch({ kind: "live", options: {} }, (match) => {
    match.send("stop");
    match.takeChanges();
    match.options();
  });

/** A browser compiles each part of the wasm when it is first called, which is slow if all at once. */
async function startInSteps(): Promise<void> {
  const opening = nextTask().then(() => profile.open());
  await loadPart("first");
  await nextTask();
  warmUp();
  await opening;
}

/** Resolves in a task that is the caller's own. */
export async function startEngine(): Promise<void> {
  starting ??= startInSteps().catch((error) => {
    starting = undefined;
    throw error;
  });
  await starting;
  await nextTask();
}

/** A policy or a setting may forbid it. */
export function runsWasm(): boolean {
  try {
    const empty = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0);
    return !!new WebAssembly.Module(empty);
  } catch {
    return false;
  }
}
