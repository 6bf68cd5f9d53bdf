// The engine as the rest of www/ sees it.
export * from "./catalogue.ts";
export * from "./codes.ts";
export type * from "./data";
export * from "./games.ts";
export {
  applicableOptions,
  drawSample,
  drawTwists,
  earnedAchievements,
  Game,
  Match,
  mergeOptions,
  type Playthrough,
  pinsOf,
  questTwists,
  readLink,
} from "./generated/tanchi.js";
export { loadEngine } from "./load.ts";
export * from "./matches.ts";
export { Shim } from "./shim.ts";
