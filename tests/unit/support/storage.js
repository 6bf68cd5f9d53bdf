import { readFileSync } from "node:fs";
import { removeAll } from "../../../www/storage/commit.ts";

export const fixture = (name) => readFileSync(`tests/fixtures/${name}`, "utf8");

export const lengthOf = (storage) =>
  Object.entries(storage).reduce((sum, [key, text]) => sum + key.length + text.length, 0);

/** Gives the test an empty `localStorage`, or one with these entries, and returns it. */
export function freshStorage(entries = {}) {
  removeAll();
  const methods = {
    quota: Number.POSITIVE_INFINITY,
    getItem: (key) => (Object.hasOwn(storage, key) ? storage[key] : null),
    setItem(key, text) {
      const growth = text.length - (storage[key]?.length ?? -key.length);
      const isLimited = growth > 0 && Number.isFinite(methods.quota);
      if (isLimited && lengthOf(storage) + growth > methods.quota) throw new Error("full");
      storage[key] = text;
    },
    removeItem: (key) => void delete storage[key],
  };
  const storage = Object.assign(Object.create(methods), entries);
  Object.defineProperty(globalThis, "localStorage", { value: storage, configurable: true });
  return storage;
}

/** As if the host page had filled all but so many characters. */
export function leaveRoom(storage, characters) {
  Object.getPrototypeOf(storage).quota = lengthOf(storage) + characters;
  return storage;
}

export const record = (value, v = 1) => JSON.stringify({ v, value });

/** The records of one kind that would outlast the visit, as ids and values. */
export function storedIn(storage, kind) {
  const prefix = `tanchi:${kind}:`;
  return Object.entries(storage)
    .filter(([key]) => key.startsWith(prefix))
    .map(([key, text]) => [key.slice(prefix.length), JSON.parse(text).value]);
}
