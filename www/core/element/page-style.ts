// The custom properties that reach the canvas. Each styles an empty element, so that the browser
// resolves it into sRGB, and tells of a change by ending that element's transition.
import type { Tints } from "../../engine/index.ts";

/** A computed colour as `0xRRGGBBAA`. A canvas could convert any, but private browsers falsify its pixels. */
function rgba(color: string): number {
  const [, space, numbers = ""] = /^(rgba?\(|color\(srgb )(.*)\)$/.exec(color) ?? [];
  if (!space) return 0;
  const [red = 0, green = 0, blue = 0, alpha = 1] = numbers.split(/[\s,/]+/).map(Number);
  const scale = space.startsWith("rgb") ? 1 : 255;
  const bytes = Uint8ClampedArray.of(red * scale, green * scale, blue * scale, alpha * 255);
  return bytes[3] ? new DataView(bytes.buffer).getUint32(0) : 0;
}

export function readPageStyle(root: ShadowRoot): { tints: Tints; radius: number } {
  const probe = (name: string) => getComputedStyle(root.querySelector(`.probe-${name}`) as Element);
  // In the middle of a transition a colour is given in another space. Its end brings a new reading.
  const tint = (name: keyof Tints) => rgba(probe(name).backgroundColor);
  return {
    tints: { field: tint("field"), snake: tint("snake"), food: tint("food") },
    radius: Number.parseFloat(probe("field").borderTopLeftRadius) || 0,
  };
}

export function watchPageStyle(root: ShadowRoot, onChange: () => void, signal: AbortSignal): void {
  root.querySelector(".probes")?.addEventListener("transitionend", onChange, { signal });
}
