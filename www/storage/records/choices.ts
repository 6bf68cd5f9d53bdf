// What the menus offer for each setting. A stored value may be any of these, so none is ever removed.

export const THEMES = ["auto", "light", "dark", "contrast"] as const;

export const LOOKS = [
  "garden",
  "lcd",
  "digits",
  "sprint",
  "blocks",
  "frogs",
  "rush",
  "matrix",
] as const;

/** With `auto`, each mode wears its own. */
export const LOOK_CHOICES = ["auto", ...LOOKS] as const;

export const SKINS = [
  "jade",
  "river",
  "plum",
  "blossom",
  "tiger",
  "coral",
  "panda",
  "midnight",
  "bamboo",
  "dragon",
  "racer",
  "candy",
] as const;

/** Each is offered once its achievement has been earned. */
export const EXTRA_SKINS = {
  melon: "chapter",
  koi: "ouroboros",
  porcelain: "gold",
  bee: "beetles",
  aurora: "journey",
  sovereign: "constellation",
} as const;

export const FOODS = [
  "apple",
  "cherries",
  "strawberry",
  "peach",
  "grapes",
  "carrot",
  "dumpling",
  "tanghulu",
  "doughnut",
  "mixed",
] as const;

export const BOARD_SIZES = ["8x8", "12x12", "16x16", "20x20", "30x30", "14x20", "28x16"];

/** Those that an arena is fitted with. The first is for the least room. */
export const ARENA_SIZES = ["16x16", "20x20", "18x22", "24x18", "24x24", "22x28", "28x28", "32x24"];

export const upTo = (most: number) => Array.from({ length: most }, (_, index) => index + 1);

export const LEVELS = upTo(9);
export const FOOD_COUNTS = upTo(5);
export const GOALS = [0, 10, 20, 25, 50, 100, 200];
export const TIME_LIMITS = [0, 30, 60, 120, 180, 300];
