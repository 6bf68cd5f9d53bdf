// The wasm within dist/engine.js and the command, which has only `Game`. It is merely deflated, since
// it has no limit of size and a program would wait far longer for tools/pack.
import { inflateSync } from "fflate";
import { deflatedEngine } from "./generated/packed.ts";
import instantiate from "./generated/tanchi.js";
import { bytesOf } from "./packing/unpack.ts";

let loading: Promise<void> | undefined;

async function load(): Promise<void> {
  await instantiate({ module_or_path: inflateSync(bytesOf(deflatedEngine)) });
}

/** Starts the one wasm instance that all games share. */
export function loadEngine(): Promise<void> {
  loading ??= load();
  return loading;
}
