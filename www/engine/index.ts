// The engine as the rest of www/ sees it.
export * from "./catalogue.ts";
export type * from "./data";
export * from "./games.ts";
export {
  applicableOptions,
  drawSample,
  drawTwists,
  earnedFeats,
  Game,
  Match,
  mergeOptions,
  pinsOf,
  questTwists,
  readLink,
} from "./generated/tanchi.js";
export { loadEngine } from "./load.ts";
export * from "./recorded.ts";
export { Shim } from "./shim.ts";
