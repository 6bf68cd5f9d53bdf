// The whole wasm, within the script.
import instantiate from "./generated/tanchi.js";
import { PARTS } from "./needs.ts";
import { unpackedWasm } from "./packing/unpack.ts";
import { noteLoaded } from "./parts.ts";

let loading: Promise<void> | undefined;

async function load(rest?: () => Promise<unknown>): Promise<void> {
  await rest?.();
  await instantiate({ module_or_path: await unpackedWasm(rest) });
  noteLoaded(...PARTS, "en", "zh");
}

/** Starts the one wasm instance that all games share. */
export function loadEngine(rest?: () => Promise<unknown>): Promise<void> {
  loading ??= load(rest);
  return loading;
}
