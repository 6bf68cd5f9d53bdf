// `localStorage`, which may be full or denied. Only commit.ts changes it.

export const PREFIX = "tanchi:";

/** What could not be stored; it lasts for this visit. */
const memory = new Map<string, string>();

function readStored(key: string): string | undefined {
  try {
    return localStorage.getItem(key) ?? undefined;
  } catch {
    return undefined;
  }
}

function storedKeys(): string[] {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
  } catch {
    return [];
  }
}

export const readText = (key: string) => memory.get(key) ?? readStored(key);

export const allKeys = () => [...new Set([...memory.keys(), ...storedKeys()])];

/** All of ours that will outlast this visit, by key. */
export const storedTexts = () => new Map(storedKeys().map((key) => [key, readStored(key) ?? ""]));

/** Returns whether the browser took it. */
export function store(key: string, text: string): boolean {
  try {
    localStorage.setItem(key, text);
    return true;
  } catch {
    return false;
  }
}

/** Keeps a text for this visit over what is stored, or with none lets the stored one through. */
export function remember(key: string, text: string | undefined): void {
  if (text === undefined) memory.delete(key);
  else memory.set(key, text);
}

export function unstore(key: string): void {
  try {
    localStorage.removeItem(key);
  } catch {
    // Storage that is denied holds nothing to remove.
  }
}
