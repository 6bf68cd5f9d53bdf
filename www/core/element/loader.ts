// How the element keeps out of the way of a page that is loading.
import { loadEngine, withMatch } from "../../engine/index.ts";
import { nextTask } from "../../lib/next-task.ts";
import { profile } from "../../storage/profile.ts";
import { windowOf } from "../input/surface.ts";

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
  await loadEngine(nextTask);
  await nextTask();
  warmUp();
  await opening;
}

/** Resolves in a task that is the caller's own. */
export async function startEngine(): Promise<void> {
  starting ??= startInSteps();
  await starting;
  await nextTask();
}

/** Tells when the element first comes within a screen's height of being seen. */
export function watchApproach(frame: Element, onNear: () => void, signal: AbortSignal): void {
  const observer = new (windowOf(frame).IntersectionObserver)(
    (entries) => {
      if (!entries.some((entry) => entry.isIntersecting)) return;
      observer.disconnect();
      onNear();
    },
    { rootMargin: "100%" },
  );
  observer.observe(frame);
  signal.addEventListener("abort", () => observer.disconnect());
}
