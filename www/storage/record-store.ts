// Every record has a key of its own, so that a bad one costs no other, and two tabs never
// write over each other's.

const PREFIX = "tanchi:";
export const VERSION = 1;

/** What storage would not take; it lasts for this visit. */
const memory = new Map<string, string>();

function readText(key: string): string | undefined {
  try {
    return memory.get(key) ?? localStorage.getItem(key) ?? undefined;
  } catch {
    return undefined;
  }
}

function writeText(key: string, text: string): boolean {
  try {
    localStorage.setItem(key, text);
    memory.delete(key);
    return true;
  } catch {
    memory.set(key, text);
    return false;
  }
}

function erase(key: string): void {
  memory.delete(key);
  try {
    localStorage.removeItem(key);
  } catch {
    // Storage that is denied holds nothing to remove.
  }
}

function allKeys(): string[] {
  const keys = [...memory.keys()];
  try {
    keys.push(...Object.keys(localStorage));
  } catch {
    // Storage that is denied holds nothing to list.
  }
  return [...new Set(keys)].filter((key) => key.startsWith(PREFIX));
}

export function storedLength(): number {
  return allKeys().reduce((sum, key) => sum + key.length + (readText(key)?.length ?? 0), 0);
}

export function eraseAll(): void {
  allKeys().forEach(erase);
}

/** Stored records of one kind. */
export class RecordStore<Value> {
  readonly #prefix: string;

  constructor(
    readonly kind: string,
    readonly accepts: (value: unknown, id: string) => boolean,
  ) {
    this.#prefix = `${PREFIX}${kind}:`;
  }

  /** An unreadable or newer record is left where it is, and ours goes beside it, with a `~`. */
  #find(id: string): [key: string, value?: Value] {
    for (let key = this.#prefix + id; ; key += "~") {
      const text = readText(key);
      if (text === undefined) return [key];
      try {
        const { v, value } = JSON.parse(text);
        if (v === VERSION && this.accepts(value, id)) return [key, value];
      } catch {
        // Not JSON, so not ours to touch.
      }
    }
  }

  get(id: string): Value | undefined {
    return this.#find(id)[1];
  }

  /** Returns whether the record will outlast this visit. */
  set(id: string, value: Value): boolean {
    return writeText(this.#find(id)[0], JSON.stringify({ v: VERSION, value }));
  }

  delete(id: string): void {
    erase(this.#find(id)[0]);
  }

  /** The readable records whose ids begin with `start`. */
  entries(start = ""): [id: string, value: Value][] {
    const keys = allKeys().filter((key) => key.startsWith(this.#prefix + start));
    const ids = new Set(keys.map((key) => key.slice(this.#prefix.length).replace(/~+$/, "")));
    return [...ids].flatMap((id) => {
      const value = this.get(id);
      return value === undefined ? [] : [[id, value]];
    });
  }
}
