// The whole wasm, within the script.
import { engineBase64, unpackerHex } from "./generated/packed.ts";
import instantiate from "./generated/tanchi.js";
import { PARTS } from "./needs.ts";
import { bytesOf, unpack } from "./packing/unpack.ts";
import { noteLoaded } from "./parts.ts";

let loading: Promise<void> | undefined;

async function start(wasm: Uint8Array): Promise<void> {
  await instantiate({ module_or_path: wasm });
  noteLoaded(...PARTS, "en", "zh");
}

/** Starts the one wasm instance that all games share. Unpacking would take a program longer than the bytes do. */
export function loadEngine(): Promise<void> {
  loading ??= start(bytesOf(engineBase64));
  return loading;
}

async function loadInSteps(
  packed: string,
  takeText: (text: string) => void,
  rest: () => Promise<unknown>,
) {
  await rest();
  const { wasm, text } = await unpack(unpackerHex, packed, rest);
  await rest();
  takeText(text);
  await rest();
  await start(wasm);
}

/**
 * The same from the element's own payload, and in short tasks, between which it waits for `rest`.
 * `takeText` is called before any part counts as loaded.
 */
export function loadElementsEngine(...given: Parameters<typeof loadInSteps>): Promise<void> {
  loading ??= loadInSteps(...given);
  return loading;
}
