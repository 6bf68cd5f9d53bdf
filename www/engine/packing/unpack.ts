// Drives XZ Embedded, as the package xz-decompress has it in wasm. The package's own script would
// add 3 KB, and keep the unpacker's memory for as long as the page lasts.
import { type Packed, unpackerHex } from "../generated/packed.ts";
import { unfold } from "./unfold.ts";

interface Unpacker {
  memory: WebAssembly.Memory;
  create_context(): number;
  supply_input(context: number, length: number): void;
  get_next_output(context: number): number;
}

/** The words that a context begins with, after the size of its buffers. */
const [INPUT, READ, SUPPLIED, OUTPUT, WRITTEN] = [1, 2, 3, 4, 5];
const [GOES_ON, HAS_ENDED] = [0, 1];

/** A few milliseconds of work, and a whole number of base64's groups of four. */
const PIECE = 16_000;

/** Between pieces it waits for `rest`, with which a caller can let other work run. */
export async function unpackedWasm(
  [base64, foldedLength]: Packed,
  rest?: () => Promise<unknown>,
): Promise<Uint8Array> {
  const code = Uint8Array.from(unpackerHex.match(/../g) ?? [], (pair) => Number.parseInt(pair, 16));
  const { instance } = await WebAssembly.instantiate(code);
  const unpacker = instance.exports as unknown as Unpacker;
  const context = unpacker.create_context();
  // Views are made anew, because the memory grows.
  const words = () => new Uint32Array(unpacker.memory.buffer, context);
  const bytesAt = (word: number) => new Uint8Array(unpacker.memory.buffer, words()[word]);

  const folded = new Uint8Array(foldedLength);
  let [given, done, status] = [0, 0, GOES_ON];
  while (status === GOES_ON) {
    await rest?.();
    if (words()[READ] === words()[SUPPLIED]) {
      const [piece, input] = [atob(base64.slice(given, given + PIECE)), bytesAt(INPUT)];
      for (let at = 0; at < piece.length; at++) input[at] = piece.charCodeAt(at);
      unpacker.supply_input(context, piece.length);
      given += PIECE;
    }
    status = unpacker.get_next_output(context);
    const output = bytesAt(OUTPUT).subarray(0, words()[WRITTEN]);
    folded.set(output, done);
    done += output.length;
    words()[WRITTEN] = 0;
  }
  if (status !== HAS_ENDED) throw new Error("the engine within this script is damaged");
  return unfold(folded, rest);
}
