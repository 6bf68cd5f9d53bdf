// What views are made of.
export { html, svg } from "lit/html.js";
export * from "./icons.ts";
export * from "./illustration.ts";
export * from "./pictures.ts";
export * from "./widgets.ts";
export * from "./wordmark.ts";
