import { Inflate, strToU8 } from "fflate";

/** A few milliseconds of work, and a whole number of base64's groups of four. */
const PIECE = 32_000;

/** Between pieces it waits for `rest`, with which a caller can let other work run. */
export async function inflated(base64: string, rest?: () => Promise<unknown>): Promise<Uint8Array> {
  const pieces: Uint8Array[] = [];
  const inflater = new Inflate((piece) => pieces.push(piece));
  for (let at = 0; at < base64.length; at += PIECE) {
    await rest?.();
    inflater.push(strToU8(atob(base64.slice(at, at + PIECE)), true), at + PIECE >= base64.length);
  }
  const whole = new Uint8Array(pieces.reduce((length, piece) => length + piece.length, 0));
  let at = 0;
  for (const piece of pieces) {
    whole.set(piece, at);
    at += piece.length;
  }
  return whole;
}
