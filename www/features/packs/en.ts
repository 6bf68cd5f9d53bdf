export const en = {
  pack: "Pack of levels",
  place: (place: number, count: number) => `${place} of ${count}`,
  next: "Next",
  finish: "Finish",
  hint: (key: string) => `Press ${key} to go on`,
  list: "Levels",
  rules: "Rules",
  done: "Done",
  finished: "You have finished every level!",
  faults: {
    foreign: "That is not a pack. Copy its whole link from the maker.",
    cut: "The pack was cut short. Ask for the whole link.",
    damaged: "The pack was altered. Ask for its link again.",
    newer: "The pack is from a newer Tanchi than this page has.",
    "too-large":
      "The pack is too large: over 20 levels, 80 characters in a title, 300 in the message, or 120,000 in all.",
  } as Record<string, string>,
};
