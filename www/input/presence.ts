import type { Surface } from "./surface.ts";

/** Pauses the game whenever the player cannot be watching it, and stops all work out of view. */
export function watchPresence(surface: Surface, signal: AbortSignal): void {
  const { root, actions } = surface;
  const interrupt = () => actions.send("interrupt");
  let isInView: boolean | undefined;
  const reportVisibility = () => actions.setVisible(isInView !== false && !document.hidden);

  const observer = new IntersectionObserver((entries) => {
    isInView = entries.at(-1)?.isIntersecting;
    reportVisibility();
  });
  observer.observe(surface.stage);
  signal.addEventListener("abort", () => observer.disconnect());
  document.addEventListener("visibilitychange", reportVisibility, { signal });
  addEventListener("pagehide", interrupt, { signal });
  addEventListener("blur", interrupt, { signal });
  matchMedia("(orientation:portrait)").addEventListener("change", interrupt, { signal });
  surface.canvas.addEventListener("contextrestored", () => surface.repaint(), { signal });

  const onFocusOut = (event: Event) => {
    const next = (event as FocusEvent).relatedTarget as Node | null;
    if (!surface.isRendering && !root.contains(next) && !root.host.contains(next)) interrupt();
  };
  root.addEventListener("focusout", onFocusOut, { signal });
}
