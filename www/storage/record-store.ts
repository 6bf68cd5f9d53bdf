// Every record has a key of its own, so that a bad one costs no other, and two tabs never
// write over each other's.
import { allKeys, PREFIX, readText } from "./browser-storage.ts";

export const VERSION = 1;

export const recordText = (value: unknown) => JSON.stringify({ v: VERSION, value });

/** A record for `commit` to store. */
export interface Write {
  kind: string;
  key: string;
  value: unknown;
  /** The keys that go once this is stored, and not before. */
  replaces?: string[];
}

/** Stored records of one kind. */
export class RecordStore<Value> {
  readonly prefix: string;

  constructor(
    readonly kind: string,
    readonly accepts: (value: unknown, id: string) => boolean,
  ) {
    this.prefix = `${PREFIX}${kind}:`;
  }

  idAt(key: string): string {
    return key.slice(this.prefix.length).replace(/~+$/, "");
  }

  /** The value in a stored text, unless it is of another kind, unreadable or newer. */
  read(key: string, text: string): Value | undefined {
    if (!key.startsWith(this.prefix)) return undefined;
    try {
      const { v, value } = JSON.parse(text);
      return v === VERSION && this.accepts(value, this.idAt(key)) ? value : undefined;
    } catch {
      return undefined;
    }
  }

  /** An unreadable or newer record is left where it is, and ours goes beside it, with a `~`. */
  #find(id: string): [key: string, value?: Value] {
    for (let key = this.prefix + id; ; key += "~") {
      const text = readText(key);
      if (text === undefined) return [key];
      const value = this.read(key, text);
      if (value !== undefined) return [key, value];
    }
  }

  get(id: string): Value | undefined {
    return this.#find(id)[1];
  }

  keyOf(id: string): string {
    return this.#find(id)[0];
  }

  write(id: string, value: Value): Write {
    return { kind: this.kind, key: this.keyOf(id), value };
  }

  /** The readable records whose ids begin with `start`. It looks through all that is stored. */
  entries(start = ""): [id: string, value: Value][] {
    const keys = allKeys().filter((key) => key.startsWith(this.prefix + start));
    return [...new Set(keys.map((key) => this.idAt(key)))].flatMap((id) => {
      const value = this.get(id);
      return value === undefined ? [] : [[id, value]];
    });
  }
}
