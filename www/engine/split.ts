// The wasm in its parts, which tools/split has written.
import instantiate from "./generated/tanchi.js";

/** What the parts so far export, for the later ones to import. */
const earlier: WebAssembly.ModuleImports = {};

/** A response is compiled as it streams in. */
export async function startFirstWasm(wasm: Promise<Response> | BufferSource): Promise<void> {
  Object.assign(earlier, await instantiate({ module_or_path: wasm }));
}

/** It only fills its slots and its constants, so games go on through it, and twice does no harm. */
export async function addLaterWasm(bytes: BufferSource): Promise<void> {
  const { instance } = await WebAssembly.instantiate(bytes, { earlier });
  Object.assign(earlier, instance.exports);
}
