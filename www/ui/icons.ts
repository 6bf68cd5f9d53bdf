import { html } from "lit/html.js";

const SPEAKER = "M4 9.5h3l5-4v13l-5-4H4z";
const RING = "M12 3a9 9 0 1 0 .01 0";

/** Strokes on a 24 × 24 grid. */
const PATHS = {
  up: "m6 15 6-6 6 6",
  right: "m9 6 6 6-6 6",
  down: "m6 9 6 6 6-6",
  left: "m15 6-6 6 6 6",
  play: "M8 5v14l11-7z",
  pause: "M8 5v14M16 5v14",
  boost: "M13 3 5 14h6l-1 7 9-11h-6z",
  renew: "M19 14a7 7 0 1 1-1-6l2 2m0-5v5h-5",
  close: "m6 6 12 12M18 6 6 18",
  sound: `${SPEAKER}M16 9q2 3 0 6m3-9q4 6 0 12`,
  muted: `${SPEAKER}m12 0 5 5m0-5-5 5`,
  settings:
    "M10 3h4l.6 3 3-1 2 3.5-2.3 2v3l2.3 2-2 3.5-3-1-.6 3h-4l-.6-3-3 1-2-3.5 2.3-2v-3l-2.3-2 2-3.5 3 1zm2 6.5a2.5 2.5 0 1 0 .01 0",
  help: `${RING}M9.5 9.5a2.5 2.5 0 1 1 4 2q-1.5 1-1.5 2m0 3v.1`,
  fullScreen: "M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5",
  scores: "M7 4h10v5a5 5 0 0 1-10 0zm0 2H4q0 5 3 5m10-5h3q0 5-3 5m-5 3v6m-4 0h8",
  film: "M3 5h18v14H3zm7 4v6l5-3z",
  flag: "M6 22V3l14 5-14 6m3-8v4m3-3v2",
  rename: "m4 20 1-5L16 4l4 4L9 19zM13 7l4 4",
  undo: "M9 5 4 10l5 5m-5-5h10a5 5 0 0 1 0 10h-3",
  share: "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8",
  crown: "M4 18 3 7l5 4 4-7 4 7 5-4-1 11zm1 3h14",
  keys: "M9 5h6v6H9zm0 8h6v6H9zm-8 0h6v6H1zm16 0h6v6h-6z",
  tap: "M9 15V8a1.5 1.5 0 0 1 3 0v4l6 1.5q1 4-1 7.5H10l-4-5q1-2 3-1M6 8a4.5 4.5 0 0 1 9 0",
  heart: "M12 20 4.5 12.5a4.7 4.7 0 0 1 7.5-5.5 4.7 4.7 0 0 1 7.5 5.5z",
  dice: "M4 4h16v16H4zm4.5 4.5v.1m7-.1v.1M12 12v.1m-3.5 3.4v.1m7-.1v.1",
  people:
    "M9 4a3.5 3.5 0 1 0 .01 0M2.5 20q0-6 6.5-6t6.5 6M16 4.5a3.2 3.2 0 0 1 0 6M18 14.5q3.5 1 3.5 5.5",
  star: "m12 3 2.8 5.9 6.2.8-4.6 4.4 1.2 6.4-5.6-3.1-5.6 3.1 1.2-6.4L3 9.7l6.2-.8z",
  tick: "m5 13 5 5L19 7",
  skip: "M6 5v14l9-7zM19 5v14",
  map: "m3 6 6-2 6 2 6-2v14l-6 2-6-2-6 2zm6-2v14m6-12v14",
  calendar: "M4 6h16v14H4zm0 5h16M8 3v4m8-4v4",
  shirt: "M8 4 2 8l3 4 2-1v9h10v-9l2 1 3-4-6-4q-4 4-8 0",
  lock: "M5 11h14v9H5zm3 0V8a4 4 0 0 1 8 0v3",
  menu: "M4 6h16M4 12h16M4 18h16",
  bin: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  modes: "M4 4h6v6H4zm10 0h6v6h-6zM4 14h6v6H4zm10 0h6v6h-6z",
};

export type Icon = keyof typeof PATHS;

export const icon = (name: Icon) =>
  html`<svg viewBox="0 0 24 24" aria-hidden="true"><path d=${PATHS[name]} /></svg>`;
