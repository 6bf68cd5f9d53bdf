// The shelves in IndexedDB, and the news of them that tabs send each other.
import { type IDBPDatabase, openDB } from "idb";
import type { Kind, Shelf, Write } from "../records/kind.ts";
import { apply, groupBy, shelfKey } from "./shelves.ts";

const NAME = "tanchi";
const SHELVES = "shelves";
/** The shelves' keys again: to list them from the shelves, the browser reads through every replay. */
const KEYS = "keys";
/** Writes that `localStorage` has refused, and that may be all that a closing page had time for. */
const NOTES = "notes";
const STORES = [SHELVES, KEYS, NOTES];

type Note = [kind: string, id: string, value: unknown][];

export class Database {
  #opening: Promise<IDBPDatabase> | undefined;
  #connection: IDBPDatabase | undefined;
  #channel: BroadcastChannel | undefined;

  /** `onNews` gets the keys of the shelves that another tab has changed, or none if it cleared all. */
  constructor(
    readonly kinds: Map<string, Kind>,
    readonly onNews: (keys: string[] | null) => void,
  ) {}

  async #connect(): Promise<IDBPDatabase> {
    const connection = await openDB(NAME, 1, {
      upgrade(created) {
        created.createObjectStore(SHELVES);
        created.createObjectStore(KEYS);
        created.createObjectStore(NOTES, { autoIncrement: true });
      },
      blocking: () => this.#disconnect(),
    });
    this.#channel ??= new BroadcastChannel(NAME);
    this.#channel.onmessage = ({ data }) => {
      if (data === null || Array.isArray(data)) this.onNews(data);
    };
    this.#connection = connection;
    return connection;
  }

  #disconnect(): void {
    this.#connection?.close();
    this.#connection = this.#opening = undefined;
  }

  /** Safari drops connections while a page sleeps, so a failure gets a second try on a new one. */
  async #use<Result>(work: (connection: IDBPDatabase) => Promise<Result>): Promise<Result> {
    const attempt = async () => {
      this.#opening ??= this.#connect();
      return work(await this.#opening);
    };
    return attempt().catch(() => {
      this.#disconnect();
      return attempt();
    });
  }

  survey(): Promise<[keys: string[], notes: number]> {
    return this.#use((connection) =>
      Promise.all([connection.getAllKeys(KEYS) as Promise<string[]>, connection.count(NOTES)]),
    );
  }

  read(keys: string[]): Promise<Shelf[]> {
    return this.#use((connection) => {
      const { store, done } = connection.transaction(SHELVES);
      done.catch(() => {});
      return Promise.all(keys.map(async (key) => new Map<string, unknown>(await store.get(key))));
    });
  }

  /** Needs no answer from the database, which a closing page would not live to get. */
  note(writes: Write[]): void {
    const note: Note = writes.map(({ kind, id, value }) => [kind.name, id, value]);
    try {
      const transaction = this.#connection?.transaction(NOTES, "readwrite");
      Promise.all([transaction?.store.add(note), transaction?.done]).catch(() => {});
      transaction?.commit();
    } catch {
      // The writes are still in the inbox, and `merge` reports its own failure.
    }
  }

  /**
   * Merges writes, and any notes, into the shelves as they now are, all or none. It asks for the
   * writes once no other tab can be writing, and returns the keys of their shelves.
   */
  async merge(writes: () => Write[], durability: IDBTransactionDurability): Promise<string[]> {
    const keys = await this.#use(async (connection) => {
      const transaction = connection.transaction(STORES, "readwrite", { durability });
      const [shelves, notes] = [transaction.objectStore(SHELVES), transaction.objectStore(NOTES)];
      const listed = transaction.objectStore(KEYS);
      const work = async () => {
        const noted = ((await notes.getAll()) as Note[]).flat().flatMap(([name, id, value]) => {
          const kind = this.kinds.get(name);
          return kind ? { kind, id, value } : [];
        });
        const groups = groupBy([...noted, ...writes()], shelfKey);
        const update = async ([key, group]: [string, Write[]]) => {
          const shelf: Shelf = new Map(await shelves.get(key));
          for (const write of group) apply(shelf, write);
          await (shelf.size ? shelves.put(shelf, key) : shelves.delete(key));
          await (shelf.size ? listed.put(true, key) : listed.delete(key));
        };
        await Promise.all([...groups].map(update));
        if (noted.length) await notes.clear();
        return [...groups.keys()];
      };
      const abort = (error: unknown) => {
        // Else a removal could be kept without the record that was to replace it.
        transaction.abort();
        throw error;
      };
      return (await Promise.all([work().catch(abort), transaction.done]))[0];
    });
    this.#channel?.postMessage(keys);
    return keys;
  }

  async clear(): Promise<void> {
    await this.#use((connection) => Promise.all(STORES.map((all) => connection.clear(all))));
    this.#channel?.postMessage(null);
  }
}
