export * from "./database/local.ts";
