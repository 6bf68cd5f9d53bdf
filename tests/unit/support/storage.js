// The profile that most tests share has no database, so that they need wait for nothing: its records
// stay in `localStorage`. tabs.js gives a browser that has one.
import { profile } from "../../../www/storage/profile.ts";
import { exportFile } from "../../../www/storage/transfer.ts";

await profile.open();

export const lengthOf = (storage) =>
  Object.entries(storage).reduce((sum, [key, text]) => sum + key.length + text.length, 0);

export function newStorage(entries = {}) {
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
  return storage;
}

/** Gives the test an empty `localStorage`, or one with these entries, and returns it. */
export function freshStorage(entries = {}) {
  profile.clear();
  const storage = newStorage(entries);
  Object.defineProperty(globalThis, "localStorage", { value: storage, configurable: true });
  profile.collect();
  return storage;
}

/** As if the host page had filled all but so many characters. */
export function leaveRoom(storage, characters) {
  Object.getPrototypeOf(storage).quota = lengthOf(storage) + characters;
  return storage;
}

export const record = (value, v = 1) => JSON.stringify({ v, value });

/** The records of one kind in `localStorage`, as ids and values. */
export function storedIn(storage, kind) {
  const prefix = `tanchi:${kind}:`;
  return Object.entries(storage)
    .filter(([key]) => key.startsWith(prefix))
    .map(([key, text]) => [key.slice(prefix.length), JSON.parse(text).value]);
}

export const exportText = async () => (await exportFile(profile)).text();
