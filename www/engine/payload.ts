// The wasm and the texts that are packed within dist/tanchi.js.
import { unpackerText } from "./generated/packed.ts";
import instantiate from "./generated/tanchi.js";
import { PARTS } from "./needs.ts";
import { unpack } from "./packing/unpack.ts";
import { noteLoaded } from "./parts.ts";

let loading: Promise<void> | undefined;

async function load(
  packed: string,
  takeText: (text: string) => void,
  rest: () => Promise<unknown>,
) {
  await rest();
  const { wasm, text } = await unpack(unpackerText, packed, rest);
  await rest();
  takeText(text);
  await rest();
  await instantiate({ module_or_path: wasm });
  noteLoaded(...PARTS, "en", "zh");
}

/**
 * Starts the engine in short tasks, between which it waits for `rest`. `takeText` is called before
 * any part counts as loaded.
 */
export function loadPayload(...given: Parameters<typeof load>): Promise<void> {
  loading ??= load(...given);
  return loading;
}
