// The whole wasm, within the script.
import { type Packed, packedWasm, packedWasmOfElement } from "./generated/packed.ts";
import instantiate from "./generated/tanchi.js";
import { PARTS } from "./needs.ts";
import { unpackedWasm } from "./packing/unpack.ts";
import { noteLoaded } from "./parts.ts";

let loading: Promise<void> | undefined;

async function load(packed: Packed, rest?: () => Promise<unknown>): Promise<void> {
  await rest?.();
  await instantiate({ module_or_path: await unpackedWasm(packed, rest) });
  noteLoaded(...PARTS, "en", "zh");
}

/** Starts the one wasm instance that all games share. */
export function loadEngine(): Promise<void> {
  loading ??= load(packedWasm);
  return loading;
}

/** The same without the published `Game`, and in short tasks, between which it waits for `rest`. */
export function loadElementsEngine(rest: () => Promise<unknown>): Promise<void> {
  loading ??= load(packedWasmOfElement, rest);
  return loading;
}
