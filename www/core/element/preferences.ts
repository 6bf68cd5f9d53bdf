// What the system says of its user and its screen.
import type { Theme } from "../../engine/index.ts";

const dark = matchMedia("(prefers-color-scheme:dark)");
const contrast = matchMedia("(prefers-contrast:more),(forced-colors:active)");
const reducedMotion = matchMedia("(prefers-reduced-motion:reduce)");
const coarsePointer = matchMedia("(pointer:coarse)");

export const systemTheme = (): Theme =>
  contrast.matches ? "contrast" : dark.matches ? "dark" : "light";

export const prefersReducedMotion = () => reducedMotion.matches;

export const isTouchDevice = () => coarsePointer.matches;

export function watchPreferences(onChange: () => void, signal: AbortSignal): void {
  // Chromium sends no event from a list whose new value has been read already.
  for (const { media } of [dark, contrast, reducedMotion]) {
    matchMedia(media).addEventListener("change", onChange, { signal });
  }
}
