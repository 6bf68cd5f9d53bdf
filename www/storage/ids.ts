export * from "./records/ids.ts";
