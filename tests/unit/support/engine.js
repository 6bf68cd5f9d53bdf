import { readFileSync } from "node:fs";
import instantiate from "../../../www/engine/generated/tanchi.js";
import { PARTS } from "../../../www/engine/needs.ts";
import { noteLoaded } from "../../../www/engine/parts.ts";

let loading;

async function load() {
  await instantiate({ module_or_path: readFileSync("www/engine/generated/engine.wasm") });
  noteLoaded(...PARTS, "en", "zh");
}

/** Starts the whole wasm, as it is before the build splits or trims it. */
export function loadEngine() {
  loading ??= load();
  return loading;
}
