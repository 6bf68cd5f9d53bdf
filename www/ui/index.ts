// What views are made of.
export { html } from "lit/html.js";
export * from "./icons.ts";
export * from "./pictures.ts";
export * from "./speeds.ts";
export * from "./widgets.ts";
export * from "./wordmark.ts";
