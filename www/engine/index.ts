// The engine as the rest of www/ sees it.
export type {
  Bot,
  Cause,
  Cell,
  Direction,
  Mode,
  Options,
  State,
  TanchiError,
  Twist,
} from "../public/engine";
export * from "./catalogue.ts";
export * from "./codes.ts";
export type * from "./data";
export * from "./games.ts";
export * from "./generated/release.ts";
export {
  applicableOptions,
  checkOptions,
  checksumOf as crc32,
  drawSample,
  drawTwists,
  earnedAchievements,
  Game,
  type Match,
  questTwists,
  readPack,
  toggleTwist as toggled,
} from "./generated/tanchi.js";
export * from "./keys.ts";
export * from "./links.ts";
export * from "./matches.ts";
export * from "./needs.ts";
export * from "./options.ts";
export * from "./parts.ts";
export { Shim } from "./shim.ts";
