import { inflateSync, strToU8 } from "fflate";
import { deflatedWasm } from "./generated/deflated.ts";
import instantiate from "./generated/tanchi.js";

let loading: Promise<void> | undefined;

export const inflated = (base64: string) => inflateSync(strToU8(atob(base64), true));

async function load(): Promise<void> {
  await instantiate({ module_or_path: inflated(deflatedWasm) });
}

/** Starts the one wasm instance that all games share. */
export function loadEngine(): Promise<void> {
  loading ??= load();
  return loading;
}
