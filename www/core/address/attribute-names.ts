import { OPTION_NAMES } from "../../engine/constants.ts";

export const ATTRIBUTES: readonly string[] = [
  ...OPTION_NAMES,
  "theme",
  "look",
  "lang",
  "muted",
  "autopilot",
  "replay",
  "share-url",
  "challenge",
  "locked",
  "label",
  "replies",
  "compact",
  "pack",
  "room",
  "server",
];

/** The board's custom properties, by the names that they have in the page's query string. */
export const COLORS = {
  "field-color": "--tanchi-field",
  "snake-color": "--tanchi-snake",
  "food-color": "--tanchi-food",
};

/** In an address, `#` would begin the fragment, so a colour's digits may stand without it. */
export const cssColor = (typed: string) => typed.replace(/^(?=[\da-f]{3,8}$)/i, "#");
