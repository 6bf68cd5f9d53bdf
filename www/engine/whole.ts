// The whole wasm, within the script.
import { deflatedWasm } from "./generated/deflated.ts";
import instantiate from "./generated/tanchi.js";
import { PARTS } from "./needs.ts";
import { noteLoaded } from "./parts.ts";

let loading: Promise<void> | undefined;

async function load(rest?: () => Promise<unknown>): Promise<void> {
  await rest?.();
  // It is in the same bundle, but builds its tables as it is imported, which can wait until now.
  const { inflated } = await import("./inflate.ts");
  await instantiate({ module_or_path: await inflated(deflatedWasm, rest) });
  noteLoaded(...PARTS, "en", "zh");
}

/** Starts the one wasm instance that all games share. */
export function loadEngine(rest?: () => Promise<unknown>): Promise<void> {
  loading ??= load(rest);
  return loading;
}
