import { inflateSync, strToU8 } from "fflate";
import { deflatedWasm } from "./generated/deflated.ts";
import instantiate from "./generated/tanchi.js";

let loading: Promise<void> | undefined;

async function load(): Promise<void> {
  await instantiate({ module_or_path: inflateSync(strToU8(atob(deflatedWasm), true)) });
}

/** Starts the one wasm instance that all games share. */
export function loadEngine(): Promise<void> {
  loading ??= load();
  return loading;
}
