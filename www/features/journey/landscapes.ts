// The picture behind each chapter's part of the map, on a grid of 64 × 60. The road takes the lower
// three fifths, so the landmarks stand along the top.

import type { Stroke } from "../../ui/index.ts";

export interface Landscape {
  sky: string;
  road: string;
  strokes: Stroke[];
}

const WHITE = "#fff";
const RED = "#d5432f";
const GOLD = "#ffd257";
const SLATE = "#474552";

/** The moon, of which more is missing in each chapter. */
const moon = (x: number, sky: string, bite: number): Stroke[] => [
  [`M${x} 6v.1`, "#fff6c9", 8],
  [`M${x + 6.5 - bite} 4.5v.1`, sky, 7],
];

const ORCHARD: Landscape = {
  sky: "#a9dcff",
  road: "#e9cf94",
  strokes: [
    ...moon(54, "#a9dcff", 1),
    ["M24 6h8m-5-2h2", WHITE, 3],
    ["M0 16q12-8 26-2t38-1v47H0z", "#7dbd55"],
    ["M0 21q20-5 36-1t28-1v41H0z", "#b5de78"],
    ["M7 20v-7m11 6v-5m40 6v-4", "#7a4a24", 1.8],
    ["M5 11h4M7 8v.1M18 12v.1m40 2v.1", "#3f7a34", 7],
    ["M4 11v.1M8 7v.1m2 5v.1m7-1v.1m3 2v.1m37 0v.1m2.5 2v.1", GOLD, 1.8],
    ["M34 20v-7h12v7z", "#fff3dc"],
    ["M32 13l3-5h10l3 5zm7 7v-4h3v4z", RED],
    ["M2 58v-3m4 3v-3m4 3v-3M0 56.5h12m40 1.5v-3m4 3v-3m4 3v-3m-10 1.5h14", "#b98447", 1],
    ["M16 41v.1m17 1v.1m-2 15v.1m17-17v.1", WHITE, 1.6],
  ],
};

const SHORE: Landscape = {
  sky: "#ffd9b0",
  road: "#fff4de",
  strokes: [
    ...moon(9, "#ffd9b0", 2),
    ["M0 12h64v48H0z", "#2f9bd6"],
    ["M0 24q9-6 20-3t22-1 14-4h8v38q-12 5-26 3T0 58z", "#f6d59a"],
    ["M3 16h5m6 2h4m18-3h5M50 59h6", "#d4f2ff", 0.8],
    ["M55 18l1-12h4l1 12z", WHITE],
    ["M55.4 13l.3-3h4.6l.3 3zM55 6l3-4 3 4zM21 14h12l-2 3h-8z", RED],
    ["M58 7.5v.1", GOLD, 2.4],
    ["M27 3v10h-6zm1 2v8h5z", WHITE],
    ["M39 6q1.5-2 3 0 1.5-2 3 0", SLATE, 0.6],
    ["M31 41h4m-3-2l2 4m0-4l-2 4", "#ff8a5c", 1.1],
  ],
};

const TOWN: Landscape = {
  sky: "#f7a98a",
  road: "#f6efe2",
  strokes: [
    ...moon(55, "#f7a98a", 3),
    ["M0 21h64v39H0z", "#c9bfb0"],
    ["M1 22v-8h16v8zm46 0v-6h16v6z", "#fff3dc"],
    ["M23 22v-9h18v9h-6v-3q-3-4-6 0v3zm4-11V6h10v5z", RED],
    [
      "M19 12q5 0 7-3h12q2 3 7 3l-2 2H21zm4-6q4 0 6-4h6q2 4 6 4l-1 1H24zM-1 14l3-4h14l3 4zm46 2l3-3h14l3 3z",
      SLATE,
    ],
    ["M6 17v2m6-2v2m40-1v2m6-2v2", "#8a5a30", 2.2],
    ["M21 16v.6m22-.6v.6", "#ff6a3d", 3],
    ["M0 41h12m8 1h14m8-2h10M14 58h12m14 0h16", "#b0a595", 0.6],
  ],
};

const MOUNTAIN: Landscape = {
  sky: "#6f8fd0",
  road: "#bcd6f7",
  strokes: [
    ...moon(9, "#6f8fd0", 4),
    ["M0 22l14-12 8 7L38 1l14 15 5-5 7 7v42H0z", "#48608f"],
    ["M38 1l7 7.5-4-1-3 3-3-3-4 .5zM14 10l4 3.5-4 1-4-1zm43 1l3 3h-6z", WHITE],
    ["M0 23q16-5 32-1t32-2v40H0z", "#f7f9ff"],
    ["M2 23l3-9 3 9zm22-1l2.5-7 2.5 7zm32 0l3-9 3 9zM29 44l2-6 2 6zM55 60l2-5 2 5z", "#27605e"],
    ["M22 4v.1m6-2v.1m22 3v.1m9-2v.1m-4 5v.1M3 12v.1", WHITE, 1],
  ],
};

const MOON: Landscape = {
  sky: "#221a55",
  road: "#fff6c9",
  strokes: [
    ["M4 4v.1m14 5v.1m4-6v.1m24 1v.1m15 9v.1M2 15v.1m47-3v.1", GOLD, 0.9],
    ["M55 6v.1", "#3fa0e8", 7],
    ["M54 5l2-1m0 4h1", "#7dd06a", 1.8],
    ["M0 26q32-16 64 0v34H0z", "#b9aee8"],
    ["M26 19v-7h12v7h-4v-4h-4v4z", "#e8f6f0"],
    ["M22 11q5 0 7-5h6q2 5 7 5l-2 2H24z", "#3fb59a"],
    ["M11 21v-5", "#7a4a24", 1.2],
    ["M10 14h2", GOLD, 5],
    ["M44 19h1m1-1l1-3m-1 3l-.5-3", WHITE, 1.6],
    ["M15 41h3m15 1h1m13-2h2M30 58h4m22-1h2", "#9a8ed6", 3],
  ],
};

export const LANDSCAPES = [ORCHARD, SHORE, TOWN, MOUNTAIN, MOON];
