export const en = {
  moreModes: "More classics",
  ownSpeed: "This mode sets its own speed.",
  ownBoard: "This mode has a board of its own.",
  unfinished: "Unfinished games",
  continueGame: (name: string) => `Continue ${name}`,
  aRace: (mode: string) => `the ${mode} race`,
  discard: (name: string) => `Discard ${name}`,
  sizes: "Open field",
  rockLayouts: "Rocks",
  watchItPlay: "Watch it play",
};
