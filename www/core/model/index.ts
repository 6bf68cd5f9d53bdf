export type * from "./family.ts";
export * from "./features.ts";
export * from "./gamepads.ts";
export * from "./model.ts";
export type * from "./parts.ts";
export type * from "./playable.ts";
export type * from "./screens.ts";
export * from "./surroundings.ts";
