import { html, svg } from "lit/html.js";

/** The name in round strokes, whose h is a snake about to eat the dot of the i. */
export const WORDMARK = {
  width: 132,
  height: 44,
  /** Each is a path, its width and its colour. */
  strokes: [
    [
      "M9 11v19q0 6 7 6M4 19h11M38.5 19v17m0-8.5a8.5 8.5 0 1 0 0 .1M48 36V19m0 7.5a7.5 7.5 0 0 1 15 0V36M86 21.5a8.5 8.5 0 1 0 0 12M119 23v13",
      5.5,
      "currentColor",
    ],
    ["M94.5 36V14q0-6 7-6M94.5 27a7.5 7.5 0 0 1 15 0v9", 5.5, "currentColor"],
    ["M101.5 8h3", 11, "currentColor"],
    ["M103 6.8v.01", 5, "#fff"],
    ["M103.7 6.8v.01", 2.6, "#1b1b22"],
    ["M109.5 10.5 112 11.3", 1.4, "#f4567a"],
    ["M120 7q1-3.5 5-3.5", 2.4, "#54b948"],
    ["M118.3 12h1.4", 9, "#ee3f34"],
  ] as [string, number, string][],
};

export const wordmark = (label: string) =>
  html`<svg class="wordmark" viewBox="0 0 ${WORDMARK.width} ${WORDMARK.height}" role="img" aria-label=${label}>
    ${WORDMARK.strokes.map(([path, width, color]) => svg`<path d=${path} stroke-width=${width} stroke=${color} />`)}
  </svg>`;
