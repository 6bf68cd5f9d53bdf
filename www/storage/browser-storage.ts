// `localStorage`, which may be full or denied. Only commit.ts changes it.

export const PREFIX = "tanchi:";

/** What could not be stored, which lasts for this visit, and what was stored beneath it. */
const memory = new Map<string, { text: string; beneath: string | undefined }>();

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

export function readText(key: string): string | undefined {
  const stored = readStored(key);
  // What another tab has stored or removed since is not to be hidden.
  if (stored !== memory.get(key)?.beneath) memory.delete(key);
  return memory.get(key)?.text ?? stored;
}

export const allKeys = () => [...new Set([...memory.keys(), ...storedKeys()])];

/** All of ours that will outlast this visit, by key. */
export const storedTexts = () => new Map(storedKeys().map((key) => [key, readStored(key) ?? ""]));

/** Returns whether the browser took it. */
export function store(key: string, text: string): boolean {
  try {
    localStorage.setItem(key, text);
    remember(key, memory.get(key)?.text);
    return true;
  } catch {
    return false;
  }
}

/** Keeps a text for this visit over what is stored, or with none lets the stored one through. */
export function remember(key: string, text: string | undefined): void {
  if (text === undefined) memory.delete(key);
  else memory.set(key, { text, beneath: readStored(key) });
}

export function unstore(key: string): void {
  try {
    localStorage.removeItem(key);
  } catch {
    // Storage that is denied holds nothing to remove.
  }
}
