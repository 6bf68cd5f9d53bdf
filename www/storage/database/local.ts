// Records in `localStorage`, which may be full or denied. Each has a key of its own, so that a bad
// one costs no other, and two tabs never write over each other's.
import type { Kind } from "../records/kind.ts";

export const PREFIX = "tanchi:";
export const VERSION = 1;

export const recordText = (value: unknown) => JSON.stringify({ v: VERSION, value });

export function readText(key: string): string | undefined {
  try {
    return localStorage.getItem(key) ?? undefined;
  } catch {
    return undefined;
  }
}

/** With no text, it removes the key. Returns whether the browser did as it was asked. */
export function writeText(key: string, text: string | undefined): boolean {
  try {
    if (text === undefined) localStorage.removeItem(key);
    else localStorage.setItem(key, text);
    return true;
  } catch {
    return false;
  }
}

export function localKeys(start = ""): string[] {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(PREFIX + start));
  } catch {
    return [];
  }
}

export function partsOf(key: string): [kind: string, id: string] {
  const [, kind = "", id = ""] = /^tanchi:(\w+):(.*?)~*$/s.exec(key) ?? [];
  return [kind, id];
}

/** Nothing if it is unreadable or newer, and `null` if it marks a removal. */
export function valueIn(text: string, kind: Kind, id: string): unknown {
  try {
    const { v, value } = JSON.parse(text);
    return v === VERSION && (value === null || kind.accepts(value, id)) ? value : undefined;
  } catch {
    return undefined;
  }
}

/** An unreadable or newer record is left where it is, and ours goes beside it, with a `~`. */
export function findLocal(kind: Kind, id: string): [key: string, value?: unknown] {
  for (let key = `${PREFIX}${kind.name}:${id}`; ; key += "~") {
    const text = readText(key);
    if (text === undefined) return [key];
    const value = valueIn(text, kind, id);
    if (value !== undefined) return [key, value];
  }
}

export function localRecords<Value>(kind: Kind<Value>): [id: string, value: Value][] {
  const ids = new Set(localKeys(`${kind.name}:`).map((key) => partsOf(key)[1]));
  return [...ids].flatMap((id) => {
    const value = findLocal(kind, id)[1] ?? undefined;
    return value === undefined ? [] : [[id, value as Value]];
  });
}
