// The whole wasm, within dist/engine.js. It is only deflated, since it has no limit of size and a
// program would wait far longer for tools/pack.
import { inflateSync } from "fflate";
import { deflatedEngine } from "./generated/packed.ts";
import instantiate from "./generated/tanchi.js";
import { PARTS } from "./needs.ts";
import { bytesOf } from "./packing/unpack.ts";
import { noteLoaded } from "./parts.ts";

let loading: Promise<void> | undefined;

async function load(): Promise<void> {
  await instantiate({ module_or_path: inflateSync(bytesOf(deflatedEngine)) });
  noteLoaded(...PARTS, "en", "zh");
}

/** Starts the one wasm instance that all games share. */
export function loadEngine(): Promise<void> {
  loading ??= load();
  return loading;
}
