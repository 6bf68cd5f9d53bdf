import { windowOf } from "../input/surface.ts";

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
