export * from "./records/settings.ts";
export * from "./stored-settings.ts";
