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
  type Match,
  mergeOptions,
  pinsOf,
  questTwists,
  readLink,
} from "./generated/tanchi.js";
export * from "./keys.ts";
export { loadEngine } from "./load.ts";
export * from "./matches.ts";
export { Shim } from "./shim.ts";
