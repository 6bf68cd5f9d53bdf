export * from "./records/choices.ts";
