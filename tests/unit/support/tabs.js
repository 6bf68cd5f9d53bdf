// Each tab of a browser has modules of its own, which share only `localStorage`.
import { build } from "esbuild";
import * as engine from "../../../www/engine/index.ts";
import { openApp } from "./app.js";

const { outputFiles } = await build({
  stdin: {
    contents: ["app/app", "app/model", "app/saved-games", "storage/settings", "storage/transfer"]
      .map((name) => `export * from "./www/${name}.ts";`)
      .join(""),
    resolveDir: ".",
  },
  bundle: true,
  format: "cjs",
  external: ["*/engine/index.ts"],
  write: false,
});
const evaluate = new Function("module", "require", outputFiles[0].text);

/** As `openApp`, with the tab's own `modules`. */
export function openTab() {
  const module = {};
  evaluate(module, () => engine);
  return Object.assign(openApp({}, {}, module.exports), { modules: module.exports });
}
