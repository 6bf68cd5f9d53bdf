// What the element can show before its engine has come, or if that cannot start.
export const enEarly = {
  language: "en" as "en" | "zh",
  name: "Tanchi",
  close: "Close",
  cannotStart: "The game cannot start",
  playDefault: "Play the default game",
  faults: {
    damaged: "The code is damaged: it was cut short or altered. Ask for the whole link.",
    newer: "The code is from a newer Tanchi than this page has.",
    "too-large":
      "The code is too large: over 2,000,000 characters, or far longer to play through than any real game.",
    "no-wasm":
      "This browser has no WebAssembly. On an iPhone, iPad or Mac, Lockdown Mode turns it off: exclude this site from Lockdown Mode. Elsewhere, turn it on or use a newer browser.",
    blocked:
      "WebAssembly could not start. If the site has a content security policy, add 'wasm-unsafe-eval' to its script-src; otherwise update the browser.",
  },
  parts: {
    title: "Loading",
    note: "This part of the game is on its way.",
    failed: "Could not load",
    advice:
      "Check your connection and try again. If the site has been updated meanwhile, reload the page. Your game is saved.",
    again: "Try again",
    reload: "Reload the page",
  },
};
