// Apart from their readers, because the page needs the names without the engine.
import type { OptionName } from "../engine/index.ts";

export const OPTIONS = [
  "mode",
  "seed",
  "level",
  "cols",
  "rows",
  "wrap",
  "foods",
  "map",
  "date",
  "twists",
  "goal",
  "seconds",
  "players",
  "rivals",
  "skill",
  "stage",
] as const satisfies OptionName[];

type None<_Missing extends never> = true;
/** The type checker fails here when the engine has an option that the list lacks. */
export type Check = None<Exclude<OptionName, (typeof OPTIONS)[number]>>;

export const ATTRIBUTES: readonly string[] = [
  ...OPTIONS,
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
];

/** The board's custom properties, by the names that they have in the page's query string. */
export const COLORS = {
  "field-color": "--tanchi-field",
  "snake-color": "--tanchi-snake",
  "food-color": "--tanchi-food",
};

/** In an address, `#` would begin the fragment, so a colour's digits may stand without it. */
export const cssColor = (typed: string) => typed.replace(/^(?=[\da-f]{3,8}$)/i, "#");
