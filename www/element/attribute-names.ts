// Apart from their readers, because the page needs the names without the engine.
import type { OptionName } from "../engine/index.ts";

export const OPTIONS: OptionName[] = [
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
];

export const ATTRIBUTES = [
  ...OPTIONS,
  "theme",
  "look",
  "lang",
  "muted",
  "autopilot",
  "replay",
  "share-url",
];
