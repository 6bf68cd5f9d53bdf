import { html } from "../../ui/index.ts";

const LENS = "M10.5 4a6.5 6.5 0 1 0 .01 0M15.5 15.5 21 21M7.5 10.5h6";

/** The maker's own icons: strokes on a 24 × 24 grid. */
const PATHS = {
  floor: "m9 20-5-5L14 5l7 7-8 8zm0 0h11M8.5 10.5l7 7",
  move: "M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3m12-6 3 3-3 3",
  pen: "M3 17q3-11 6-9t1 7 3 3 8-11",
  line: "M5 19 19 5",
  box: "M4 5h16v14H4z",
  block: "M4 5h16v14H4zm0 6 6-6M4 17 16 5M8 19 20 7m-6 12 6-6",
  zoomOut: LENS,
  zoomIn: `${LENS}m-3-3v6`,
  bin: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13m-8 4v5m4-5v5",
};

export const glyph = (name: keyof typeof PATHS) =>
  html`<svg viewBox="0 0 24 24" aria-hidden="true"><path d=${PATHS[name]} /></svg>`;
