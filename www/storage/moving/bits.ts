// The numbers, lists and texts of a moving code. docs/formats.md describes them. Bits are held as a
// text of ones and zeros, as there are only some thousands.
import { MODES, TWISTS } from "../../engine/catalogue.ts";

/** Stands for a number in a text's shape. */
const HOLE = "\0";
const NUMBERS = /[1-9]\d{0,8}/g;
const LONGEST_TEXT = 400;

const PIECE_BITS = 7;
const [END, OTHER] = [126, 127];

/** What shapes are spelled with. Codes have these by their places, so the list never changes. */
const PIECES = [
  ...MODES.slice(0, 13),
  ...TWISTS.slice(0, 20),
  ...'abcdefghijklmnopqrstuvwxyz0#,+-="',
  ..."true false ,#,#,#, ,#,#,#,,false,#,false ,#,,,,,,false ,,,,,,,false".split(" "),
  ...",twists= ,goal=# ,seconds=# ,seats=#+#,skill=# ,stage=#".split(" "),
].map((piece) => piece.replaceAll("#", HOLE));

/** The latest used comes first. */
const toFront = (shapes: string[], shape: string) => [...new Set([shape, ...shapes])];

export class BitWriter {
  bits = "";
  #shapes: string[] = [];

  fixed(value: number, width: number): void {
    this.bits += value.toString(2).padStart(width, "0");
  }

  /** Exp-Golomb: any below 2 ** `order` takes `order` + 1 bits, and each doubling two more. */
  number(value: number, order = 0): void {
    const digits = (value + 2 ** order).toString(2);
    this.bits += "0".repeat(digits.length - order - 1) + digits;
  }

  list<Item>(items: readonly Item[], write: (item: Item) => void): void {
    this.number(items.length);
    for (const item of items) write(item);
  }

  /** Which of `all` are chosen. */
  subset(all: readonly string[], chosen: string[]): void {
    const flags = all.map((name) => Number(chosen.includes(name)));
    this.list(flags.slice(0, flags.lastIndexOf(1) + 1), (flag) => this.fixed(flag, 1));
  }

  text(text: string): void {
    const shape = text.replace(NUMBERS, HOLE);
    const place = this.#shapes.indexOf(shape) + 1;
    this.number(place, 1);
    if (!place) this.#spell(shape);
    this.#shapes = toFront(this.#shapes, shape);
    for (const digits of text.match(NUMBERS) ?? []) this.number(Number(digits), 3);
  }

  #spell(shape: string): void {
    for (let rest = shape; rest; ) {
      const fitting = PIECES.filter((piece) => rest.startsWith(piece));
      const [piece] = fitting.sort((a, b) => b.length - a.length);
      this.fixed(piece ? PIECES.indexOf(piece) : OTHER, PIECE_BITS);
      if (!piece) this.fixed(rest.charCodeAt(0), 16);
      rest = rest.slice(piece?.length ?? 1);
    }
    this.fixed(END, PIECE_BITS);
  }
}

/** Something that only a later release has. */
export class Unknown extends Error {}

export function check(holds: unknown): asserts holds {
  if (!holds) throw new RangeError();
}

/** Every read takes a bit or throws, so a code cannot ask for more than it is long. */
export class BitReader {
  #at = 0;
  #shapes: string[] = [];

  constructor(readonly bits: string) {}

  /** Whether anything is left but the zeros that fill the last symbol. */
  get hasMore(): boolean {
    return this.bits.includes("1", this.#at);
  }

  fixed(width: number): number {
    const digits = this.bits.slice(this.#at, this.#at + width);
    this.#at += width;
    check(digits.length === width && width <= 53);
    return Number.parseInt(digits, 2);
  }

  number(order = 0): number {
    const zeros = this.bits.indexOf("1", this.#at) - this.#at;
    check(zeros >= 0);
    this.#at += zeros;
    return this.fixed(zeros + order + 1) - 2 ** order;
  }

  list<Item>(read: () => Item): Item[] {
    const items = [];
    for (let left = this.number(); left; left--) items.push(read());
    return items;
  }

  subset(all: readonly string[]): string[] {
    const flags = this.list(() => this.fixed(1));
    if (flags.length > all.length) throw new Unknown();
    return all.filter((_, place) => flags[place]);
  }

  text(): string {
    const place = this.number(1);
    const shape = place ? this.#shapes[place - 1] : this.#spelled();
    check(shape !== undefined && shape.length <= LONGEST_TEXT);
    this.#shapes = toFront(this.#shapes, shape);
    return shape.replaceAll(HOLE, () => `${this.number(3)}`);
  }

  #spelled(): string {
    let shape = "";
    for (let place = this.fixed(PIECE_BITS); place !== END; place = this.fixed(PIECE_BITS)) {
      const piece = place === OTHER ? String.fromCharCode(this.fixed(16)) : PIECES[place];
      check(piece);
      shape += piece;
    }
    return shape;
  }
}
