import { readFileSync } from "node:fs";
import { eraseAll } from "../../../www/storage/record-store.ts";

export const fixture = (name) => readFileSync(`tests/fixtures/${name}`, "utf8");

/** Gives the test an empty `localStorage`, or one with these entries, and returns it. */
export function freshStorage(entries = {}) {
  eraseAll();
  const methods = {
    getItem: (key) => (Object.hasOwn(storage, key) ? storage[key] : null),
    setItem: (key, text) => void Object.assign(storage, { [key]: text }),
    removeItem: (key) => void delete storage[key],
  };
  const storage = Object.assign(Object.create(methods), entries);
  Object.defineProperty(globalThis, "localStorage", { value: storage, configurable: true });
  return storage;
}

export function refuseWrites(storage) {
  Object.getPrototypeOf(storage).setItem = () => {
    throw new Error("full");
  };
}

export const record = (value, v = 1) => JSON.stringify({ v, value });
