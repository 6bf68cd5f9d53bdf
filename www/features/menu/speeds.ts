// The nine levels, as things that a child knows to be slow or fast.
import { html } from "lit/html.js";

const wheel = (x: number, y: number, radius: number) =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 0-.01z`;

/** Each is a colour, a filled shape and the lines on it, on a 32 × 32 grid. */
const PICTURES = [
  [
    "#f0b35a",
    "M5 17a8 8 0 1 1 16 0q0 7-8 7t-8-7",
    "M13 17q3 0 3-3t-4-2-3 6 7 5M2 26h21q5 0 5-6v-5m0 0 2-5m-2 5-3-5",
  ],
  [
    "#7cc56a",
    "M3 21q1-12 11-12t10 12zM24 19q0-6 4-6t2 5-6 3",
    "M7 21v4h3v-4m7 0v4h3v-4M10 10l2 5h5l2-4m-7 4-3 6m8-6 3 6",
  ],
  [
    "#ffd84d",
    "M3 15q5 4 13 1a6 6 0 1 1 8-1q4 12-10 12Q3 27 3 15",
    "M26 9l4 2-4 2M21 10v.1M10 20q4 4 8 0",
  ],
  [
    "#f6d7df",
    "M6 27q-2-12 12-12l1-2q-6-11-1-10 3 1 4 8 0-9 3-8 2 1 0 9 6 3 4 7-1 2-5 2v6z",
    "M25 16v.1M6 22a2.5 2.5 0 1 0 0 4M12 22q5-1 5 5",
  ],
  [
    "#9fd6ff",
    wheel(7.5, 21, 5.5) + wheel(24.5, 21, 5.5),
    "M7.5 21l5-9h9l-6 9zM24.5 21 20 8h4M15.5 21 11 9m-2 0h5",
  ],
  [
    "#ff8577",
    "M2 23v-5l5-2 4-7h10l4 7 5 2v5z",
    `M7 16h18M16 9v7${wheel(9, 24, 2.5)}${wheel(23, 24, 2.5)}`,
  ],
  [
    "#b9a2ff",
    "M3 22V7h10v7h8V8h4v6q4 0 4 4v4z",
    `M1 7h14M6 11h4v4H6zM24 4h3${wheel(8, 25, 3)}${wheel(17, 25.5, 2.5)}${wheel(25, 25.5, 2.5)}`,
  ],
  ["#7fe0dc", "M30 16q0-2-4-2h-6L13 4h-3l4 10H7l-3-4H2l2 6-2 6h2l3-4h7l-4 10h3l7-10h6q4 0 4-2", ""],
  [
    "#ffa45c",
    "M29 3Q17 3 11 14l-6 1-2 4 7-1 4 4-1 7 4-2 1-6Q29 15 29 3",
    `${wheel(21, 11, 2.5)}M8 24l-5 5M6 22l-2 2M10 26l-2 2`,
  ],
] as const;

export function speedPicture(level: number) {
  const [fill, shape, lines] = PICTURES[level - 1] ?? PICTURES[0];
  return html`<svg class="speed" viewBox="0 0 32 32" aria-hidden="true"><path fill=${fill} d=${shape} /><path d=${lines} /></svg>`;
}
