// Undoes tools/pack/src/fold.rs, which says how a folded wasm is laid out.

const [OUTLINE, CODE] = [0, 1];
const [NUMBER, COUNTED, BYTES] = [0, 1, 2];
const END = 0;

/** In LEB128 this bit says that another byte follows. */
const MORE = 0x80;

/** Bytes that are a few milliseconds of work. */
const PIECE = 100_000;

interface Form {
  lane: number;
  operand: number;
  fixed: number[];
}

/** Between pieces it waits for `rest`. */
export async function unfold(
  folded: Uint8Array,
  rest?: () => Promise<unknown>,
): Promise<Uint8Array> {
  /** How far each lane has been read. */
  const places = [0];
  const byte = (lane: number) => folded[(places[lane] as number)++] as number;
  const number = (lane: number): number => {
    const low = byte(lane);
    return low < MORE ? low : low - MORE + MORE * number(lane);
  };
  const list = <Item>(read: (lane: number) => Item) =>
    Array.from({ length: number(OUTLINE) }, () => read(OUTLINE));

  for (const length of list(number)) places.push((places.at(-1) as number) + length);
  const forms = list((lane) => ({ lane: number(lane), operand: number(lane), fixed: list(byte) }));
  const wasm = new Uint8Array(number(OUTLINE));
  let written = 0;

  function copy(lane: number, count: number): void {
    for (let left = count; left > 0; left--) wasm[written++] = byte(lane);
  }

  function writeInstruction({ fixed, lane, operand }: Form): void {
    for (let at = 0; at < fixed.length; at++) wasm[written++] = fixed[at] as number;
    if (operand === NUMBER) {
      do wasm[written] = byte(lane);
      while ((wasm[written++] as number) >= MORE);
    } else copy(lane, operand === COUNTED ? number(lane) : operand - BYTES);
  }

  /** A body comes after its length, which is known only at its end. */
  function writeBody(): void {
    const start = written;
    for (let form = byte(CODE); form !== END; form = byte(CODE))
      writeInstruction(forms[form - 1] as Form);
    const length = inLeb128(written - start);
    wasm.copyWithin(start + length.length, start, written).set(length, start);
    written += length.length;
  }

  copy(OUTLINE, number(OUTLINE));
  for (let [bodies, restAt] = [number(OUTLINE), 0]; bodies > 0; bodies--) {
    if (written >= restAt) {
      await rest?.();
      restAt += PIECE;
    }
    writeBody();
  }
  copy(OUTLINE, number(OUTLINE));
  return wasm;
}

const inLeb128 = (number: number): number[] =>
  number < MORE ? [number] : [(number % MORE) + MORE, ...inLeb128(number >> 7)];
