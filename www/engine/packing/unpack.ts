// Drives the wasm of tools/pack. Its memory goes with it, once the payload has been copied out.

/** As tools/pack/src/exports.rs has them. */
interface Unpacker {
  memory: WebAssembly.Memory;
  reserve(length: number): number;
  begin(packed: number, length: number): number;
  advance(state: number, steps: number): 0 | 1;
  wasm_start(state: number): number;
  wasm_length(state: number): number;
  text_length(state: number): number;
}

export interface Payload {
  wasm: Uint8Array;
  text: string;
}

type Rest = () => Promise<unknown>;

/** A slice goes by the clock, so that a slow phone's is no longer than a fast one's. */
const SLICE_MS = 5;

/** Bytes or instructions: between two looks at the clock, and in a slice if the clock is coarse. */
const [STEPS, MOST_STEPS] = [100, 10_000];

/**
 * The unpacker comes as a character for each byte, so that gzip finds its repeats. Adding this
 * turns the commonest bytes into characters that need no escape.
 */
export const SHIFT = 40;

export function bytesOf(base64: string): Uint8Array {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}

/** Returns whether there is more. */
function unpackSlice(unpacker: Unpacker, state: number): boolean {
  const end = performance.now() + SLICE_MS;
  for (let steps = 0; steps < MOST_STEPS && performance.now() < end; steps += STEPS)
    if (!unpacker.advance(state, STEPS)) return false;
  return true;
}

async function run(unpacker: Unpacker, base64: string, rest?: Rest): Promise<Payload> {
  // A view is made anew each time, because the memory grows.
  const view = (start: number, length: number) =>
    new Uint8Array(unpacker.memory.buffer, start, length);
  const packed = bytesOf(base64);
  const input = view(unpacker.reserve(packed.length), packed.length);
  input.set(packed);
  await rest?.();

  const state = unpacker.begin(input.byteOffset, input.length);
  do await rest?.();
  while (unpackSlice(unpacker, state));

  const [start, length] = [unpacker.wasm_start(state), unpacker.wasm_length(state)];
  const text = view(start + length, unpacker.text_length(state));
  return {
    wasm: view(start, length).slice(),
    text: new TextDecoder("utf-8", { ignoreBOM: true }).decode(text),
  };
}

/** Between slices it waits for `rest`, with which a caller can let other work run. */
export async function unpack(unpackerText: string, base64: string, rest?: Rest): Promise<Payload> {
  const code = Uint8Array.from(unpackerText, (character) => character.charCodeAt(0) - SHIFT);
  const { instance } = await WebAssembly.instantiate(code);
  return run(instance.exports as unknown as Unpacker, base64, rest).catch((error) => {
    // The unpacker traps, and `atob` refuses what is no base64.
    const isDamage = error instanceof WebAssembly.RuntimeError || error instanceof DOMException;
    throw isDamage ? new Error("the engine within this script is damaged") : error;
  });
}
