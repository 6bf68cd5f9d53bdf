// How the element keeps out of the way of a page that is loading.
import { windowOf } from "../input/surface.ts";

/** Lets the page's own work run. A timer would take a second in a hidden tab. */
export function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(null);
  }).finally(() => port1.close());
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
