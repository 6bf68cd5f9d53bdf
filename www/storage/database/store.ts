// All of a player's records, to be read at once from memory. A change shows there at once, goes to
// the inbox in the same task, and is merged into the database soon after.
import { nextTask } from "../../lib/next-task.ts";
import type { Kind, Shelf, Write } from "../records/kind.ts";
import { Inbox, isUnchanged } from "./inbox.ts";
import { Database } from "./indexed-db.ts";
import { apply, groupBy, holds, shelfKey } from "./shelves.ts";

const PATIENCE_MS = 1500;
/** So many are a few milliseconds of work. */
const SHELVES_AT_ONCE = 16;
const RECORDS_AT_ONCE = 5000;

function* slices<Item>(items: Item[], size: number) {
  for (let at = 0; at < items.length; at += size) yield items.slice(at, at + size);
}

export class Store {
  /** Some record will last only for this visit. */
  hasRefused = false;
  /** Counts the changes to each kind. */
  readonly versions = new Map<string, number>();
  /** A shelf is replaced and never changed, so that what is worked out from one can be kept. */
  readonly #shelves = new Map<string, Shelf>();
  /** The same as the database last gave them. */
  readonly #asRead = new Map<string, Shelf>();
  /** The shelves in the database that may have more than those above, and those being read. */
  readonly #unread = new Set<string>();
  readonly #asked = new Set<string>();
  readonly #kinds: Map<string, Kind>;
  readonly #inbox: Inbox;
  readonly #database: Database;
  readonly #listeners = new Set<() => void>();
  /** `stuck` if the database has refused the last write, and `absent` if it would not open. */
  #state: "working" | "writing" | "stuck" | "absent" = "working";
  #opening: Promise<void> | undefined;
  #queue: Promise<unknown> = Promise.resolve();

  /** `migrate` gives the records to be made from whatever else is in `localStorage`. */
  constructor(
    readonly kinds: Kind[],
    readonly migrate: () => Write[],
  ) {
    this.#kinds = new Map(kinds.map((kind) => [kind.name, kind]));
    this.#inbox = new Inbox(this.#kinds);
    this.#database = new Database(this.#kinds, (keys) => this.#takeNews(keys));
  }

  /** Resolves when all but the lazy kinds can be read. */
  open(): Promise<void> {
    this.#opening ??= this.withTimeout(this.reread());
    return this.#opening;
  }

  /** Some browsers' databases never answer. The game then starts, and takes up the records if they come. */
  withTimeout(work: Promise<unknown>): Promise<void> {
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, PATIENCE_MS);
      work.then(() => resolve(clearTimeout(timer)));
    });
  }

  /** Also for a page that has been asleep, and may have missed news. */
  reread(): Promise<void> {
    this.#show(this.#inbox.collect());
    return this.#enqueue(async () => {
      const survey = await this.#database.survey().catch(() => undefined);
      const [keys = [], notes = 0] = survey ?? [];
      this.#state = survey ? "working" : "absent";
      for (const key of survey ? [...keys, ...this.#shelves.keys()] : []) this.#unread.add(key);
      if (notes) await this.#drain();
      await this.#read(this.#unreadOf((kind) => !kind.isLazy));
      this.collect();
      this.#notify();
    });
  }

  /** Takes up what waits in `localStorage`, from another tab or an earlier visit. */
  collect(): void {
    const found = this.#inbox.collect();
    this.#show(found);
    this.commit(this.migrate());
    if (this.#inbox.entries.some(({ isFound }) => isFound)) this.#drainSoon();
  }

  /** Calls back when records have changed other than by a call here, until `signal` aborts. */
  follow(listener: () => void, signal: AbortSignal): void {
    this.#listeners.add(listener);
    signal.addEventListener("abort", () => this.#listeners.delete(listener));
  }

  /** One shelf of a kind, or with no id all of them. Any that is unread follows, with a call back. */
  shelves(kind: Kind, id?: string): Shelf[] {
    const own = (key: string) => key.startsWith(`${kind.name}:`);
    const keys =
      id === undefined
        ? [...this.#shelves.keys(), ...this.#unread].filter(own)
        : [shelfKey({ kind, id })];
    const wanted = keys.filter((key) => this.#unread.has(key) && !this.#asked.has(key));
    for (const key of wanted) this.#asked.add(key);
    for (const some of slices([...new Set(wanted)], SHELVES_AT_ONCE)) {
      this.#enqueue(() => this.#read(some).then(() => this.#notify()));
    }
    return [...new Set(keys)].flatMap((key) => this.#shelves.get(key) ?? []);
  }

  isRead(kind: Kind): boolean {
    return !this.#unreadOf((each) => each === kind).length;
  }

  /** Resolves when all that has been asked for has been read, and all that has changed written. */
  async settled(): Promise<void> {
    for (let last: unknown; last !== this.#queue; await last) last = this.#queue;
  }

  commit(all: Write[]): void {
    const writes = all.filter((write) => {
      const key = shelfKey(write);
      return this.#unread.has(key) || !holds(this.#shelves.get(key) ?? new Map(), write);
    });
    if (!writes.length) return;
    const displaced = this.#show(writes);
    const inbox = this.#inbox;
    const isForLong = this.#state === "stuck" || this.#state === "absent";
    let areKept = true;
    for (const [write, others] of displaced) {
      const value = this.#shelves.get(shelfKey(write))?.get(write.id);
      if (value === undefined) continue;
      // One for one, so that a record that cannot be kept pushes out no other.
      if (!inbox.add({ kind: write.kind, id: write.id, value }, isForLong)) areKept = false;
      else if (isForLong) for (const id of others) inbox.discard({ kind: write.kind, id });
    }
    for (const write of writes) if (write.value === null) this.#remove(write, areKept);
    if (!areKept) this.#database.note(writes);
    this.hasRefused ||= !areKept && isForLong;
    this.#drainSoon();
  }

  #remove(write: Write, isReplacementKept: boolean): void {
    const isStored = this.#asRead.get(shelfKey(write))?.has(write.id);
    const isOnlyInInbox =
      this.#state === "absent" || (this.#state === "stuck" && this.#inbox.has(write) && !isStored);
    if (!isReplacementKept) this.#inbox.remember(write);
    else if (isOnlyInInbox) this.#inbox.discard(write);
    else if (!this.#inbox.add(write, false)) this.#database.note([write]);
  }

  /** Adds a file's records, a few at a time. Resolves to whether all of them will last. */
  async import(writes: Write[]): Promise<boolean> {
    await this.settled();
    const shelves = new Map<string, Write[]>();
    for (const some of slices(writes, RECORDS_AT_ONCE)) {
      for (const [key, group] of groupBy(some, shelfKey)) {
        shelves.set(key, [...(shelves.get(key) ?? []), ...group]);
      }
      await nextTask();
    }
    for (const groups of slices([...shelves.values()], SHELVES_AT_ONCE)) {
      await this.#enqueue(() => this.#importShelves(groups.flat()));
    }
    await this.#enqueue(() => this.#read(this.#unreadOf((kind) => !kind.isLazy)));
    await this.settled();
    this.#notify();
    return this.#inbox.entries.every(({ local, value }) => local || value === null);
  }

  async #importShelves(writes: Write[]): Promise<void> {
    if (this.#state === "working") {
      try {
        for (const key of await this.#database.merge(() => writes, "strict")) this.#unread.add(key);
        return;
      } catch {
        this.#state = "stuck";
      }
    }
    this.commit(writes);
    await nextTask();
  }

  /** Resolves to whether nothing is left. */
  clear(): Promise<boolean> {
    this.#inbox.clear();
    this.#forget();
    return this.#enqueue(async () => {
      if (this.#state === "absent") return true;
      const isCleared = await this.#database.clear().then(
        () => true,
        () => false,
      );
      this.#forget();
      this.#show(this.#inbox.entries);
      return isCleared;
    });
  }

  #forget(): void {
    for (const key of this.#shelves.keys()) this.#put(key, new Map());
    for (const all of [this.#shelves, this.#asRead, this.#unread, this.#asked]) all.clear();
    this.hasRefused = false;
  }

  #enqueue<Result>(task: () => Promise<Result>): Promise<Result> {
    const result = this.#queue.then(task);
    this.#queue = result.catch(() => {});
    return result;
  }

  #notify(): void {
    for (const listener of this.#listeners) listener();
  }

  #unreadOf(isWanted: (kind: Kind) => boolean): string[] {
    return [...this.#unread].filter((key) => {
      const kind = this.#kinds.get(key.replace(/:.*/s, ""));
      return kind && isWanted(kind);
    });
  }

  #put(key: string, shelf: Shelf): void {
    const name = key.replace(/:.*/s, "");
    this.#shelves.set(key, shelf);
    this.versions.set(name, (this.versions.get(name) ?? 0) + 1);
  }

  /** Changes the shelves in memory, and returns each write with the ids that it has pushed out. */
  #show(writes: Write[]): [Write, string[]][] {
    return [...groupBy(writes, shelfKey)].flatMap(([key, group]) => {
      const shelf = new Map(this.#shelves.get(key));
      this.#put(key, shelf);
      return group.map((write): [Write, string[]] => [write, apply(shelf, write)]);
    });
  }

  /** Returns the shelves as the database has them. If it fails, they stay asked for and unread. */
  async #read(keys: string[]): Promise<Map<string, Shelf>> {
    const stored = keys.length ? await this.#database.read(keys).catch(() => []) : [];
    const found = new Map(stored.map((shelf, index) => [keys[index] as string, shelf]));
    for (const [key, shelf] of found) {
      this.#put(key, shelf);
      this.#asRead.set(key, shelf);
      this.#unread.delete(key);
      this.#asked.delete(key);
    }
    this.#show(this.#inbox.entries.filter((entry) => found.has(shelfKey(entry))));
    return found;
  }

  #takeNews(keys: string[] | null): void {
    this.#enqueue(async () => {
      if (!keys) this.#forget();
      for (const key of keys ?? []) this.#unread.add(key);
      const found = await this.#read(this.#unreadOf((kind) => !kind.isLazy));
      // Another tab may have stored what the database refused to this one.
      for (const entry of this.#state === "stuck" ? this.#inbox.entries : []) {
        const shelf = found.get(shelfKey(entry));
        if (shelf && entry.value && holds(shelf, entry)) this.#inbox.settle(entry);
      }
      this.#notify();
    });
  }

  #drainSoon(): void {
    if (this.#state === "absent") return;
    this.#enqueue(async () => {
      if (this.#inbox.entries.length) await this.#drain();
    });
  }

  /** Empties the inbox into the database. Nothing leaves it until it has been read back from there. */
  async #drain(): Promise<void> {
    if (this.#state === "absent") return;
    this.#state = "writing";
    let entries = this.#inbox.entries;
    const hasFound = entries.some(({ isFound }) => isFound);
    const current = () => {
      // Another tab has seen to these, and may have gone on from them.
      // So it is with a removal of our own, whose record a file may have brought back since.
      const isStale = (entry: (typeof entries)[0]) =>
        (entry.isFound || (entry.value === null && entry.local)) && !isUnchanged(entry);
      for (const entry of entries.filter(isStale)) this.#inbox.settle(entry);
      entries = this.#inbox.entries;
      return entries;
    };
    const keys = await this.#database
      .merge(current, hasFound ? "strict" : "default")
      .catch(() => []);
    const hasNews = keys.some((key) => this.#unread.has(key));
    const [groups, left] = [groupBy(entries, shelfKey), new Set(entries)];
    for (const some of slices(keys, SHELVES_AT_ONCE)) {
      for (const [key, shelf] of await this.#read(some)) {
        for (const entry of groups.get(key) ?? []) {
          if (holds(shelf, entry) && left.delete(entry)) this.#inbox.settle(entry);
        }
      }
    }
    this.#state = left.size ? "stuck" : "working";
    const isRefused = [...left].some(({ local, value }) => !local && value !== null);
    this.hasRefused ||= isRefused;
    if (hasNews || isRefused) this.#notify();
  }
}
