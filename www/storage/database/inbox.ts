// The records that are on their way to the database. They wait in `localStorage`, which unlike the
// database can be written as a page closes.
import type { Kind, Write } from "../records/kind.ts";
import {
  findLocal,
  localKeys,
  partsOf,
  readText,
  recordText,
  valueIn,
  writeText,
} from "./local.ts";

/** Under a megabyte at two bytes a character: the host page shares this storage. */
export const MOST_CHARACTERS = 480_000;

export interface Pending extends Write {
  /** Where it is in `localStorage`, and as what, unless the browser has refused it. */
  local?: { key: string; text: string } | undefined;
  /** Another tab or an earlier visit wrote it. */
  isFound?: boolean;
}

const nameOf = ({ kind, id }: Pick<Write, "kind" | "id">) => `${kind.name}:${id}`;

const lengthOf = (entry?: Pending) =>
  entry?.local ? entry.local.key.length + entry.local.text.length : 0;

/** Whether `localStorage` still has it as it was. */
export const isUnchanged = ({ local }: Pending) => !!local && readText(local.key) === local.text;

export class Inbox {
  readonly #entries = new Map<string, Pending>();
  #length = 0;

  constructor(readonly kinds: Map<string, Kind>) {}

  get entries(): Pending[] {
    return [...this.#entries.values()];
  }

  has(write: Write): boolean {
    return this.#entries.has(nameOf(write));
  }

  #set(name: string, entry?: Pending): void {
    this.#length += lengthOf(entry) - lengthOf(this.#entries.get(name));
    this.#entries.delete(name);
    if (entry) this.#entries.set(name, entry);
  }

  /** Takes up what others have written, which it returns, and forgets what they have taken away. */
  collect(): Pending[] {
    for (const [name, entry] of this.#entries) {
      if (entry.isFound && !isUnchanged(entry)) this.#set(name);
    }
    return localKeys().flatMap((key) => {
      const [name, id] = partsOf(key);
      const [kind, known] = [this.kinds.get(name), this.#entries.get(`${name}:${id}`)];
      const text = kind && readText(key);
      // What the browser has refused is later than what it kept.
      if (!kind || !text || (known && (!known.local || known.local.text === text))) return [];
      const value = valueIn(text, kind, id);
      if (value === undefined) return [];
      const entry = { kind, id, value, local: { key, text }, isFound: true };
      this.#set(nameOf(entry), entry);
      return entry;
    });
  }

  /** Returns whether it will outlast the visit. `isForLong` if the database is not taking any. */
  add(write: Write, isForLong: boolean): boolean {
    const [[key], text] = [findLocal(write.kind, write.id), recordText(write.value)];
    const growth = key.length + text.length - lengthOf(this.#entries.get(nameOf(write)));
    const fits = !isForLong || growth <= 0 || this.#length + growth <= MOST_CHARACTERS;
    const local = fits && writeText(key, text) ? { key, text } : undefined;
    this.#set(nameOf(write), { ...write, local });
    return !!local;
  }

  /** Holds it for this visit, and leaves `localStorage` as it is. */
  remember(write: Write): void {
    this.#set(nameOf(write), { ...write, local: undefined });
  }

  /** For a record that the database does not have, and that nobody wants. */
  discard(record: Pick<Write, "kind" | "id">): void {
    writeText(findLocal(record.kind, record.id)[0], undefined);
    this.#set(nameOf(record));
  }

  /** The database has it. Whatever has been written over it meanwhile stays. */
  settle(entry: Pending): void {
    if (this.#entries.get(nameOf(entry)) !== entry) return;
    if (!entry.local) this.discard(entry);
    else if (isUnchanged(entry)) writeText(entry.local.key, undefined);
    this.#set(nameOf(entry));
  }

  /** Removes all that is ours from `localStorage`, settings too. */
  clear(): void {
    for (const key of localKeys()) writeText(key, undefined);
    this.forget();
  }

  forget(): void {
    this.#entries.clear();
    this.#length = 0;
  }
}
