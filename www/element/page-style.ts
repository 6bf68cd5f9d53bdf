// The custom properties that reach the canvas. Each styles an empty element, so that the browser
// resolves it, and tells of a change by ending that element's transition.
import type { Tints } from "../engine/index.ts";

let pixel: CanvasRenderingContext2D | null | undefined;

/** As `0xRRGGBBAA`. Painting is the one way to bring any CSS colour into sRGB. */
function rgba(color: string): number {
  // Nearly every page gives none, and some browsers ask before a canvas is read.
  if (!color || color === "rgba(0, 0, 0, 0)") return 0;
  pixel ??= document.createElement("canvas").getContext("2d", { willReadFrequently: true });
  if (!pixel) return 0;
  pixel.clearRect(0, 0, 1, 1);
  pixel.fillStyle = color;
  pixel.fillRect(0, 0, 1, 1);
  return new DataView(pixel.getImageData(0, 0, 1, 1).data.buffer).getUint32(0);
}

export function readPageStyle(root: ShadowRoot): { tints: Tints; radius: number } {
  const probe = (name: string) => getComputedStyle(root.querySelector(`.probe-${name}`) as Element);
  const tint = (name: keyof Tints) => rgba(probe(name).backgroundColor);
  return {
    tints: { field: tint("field"), snake: tint("snake"), food: tint("food") },
    radius: Number.parseFloat(probe("field").borderTopLeftRadius) || 0,
  };
}

export function watchPageStyle(root: ShadowRoot, onChange: () => void, signal: AbortSignal): void {
  root.querySelector(".probes")?.addEventListener("transitionend", onChange, { signal });
}
