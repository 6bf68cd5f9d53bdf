import type { Kind, Shelf, Write } from "../records/kind.ts";
import type { Store } from "./store.ts";

/** The profile's records of one kind. */
export class Collection<Value> {
  constructor(
    readonly store: Store,
    readonly kind: Kind<Value>,
  ) {}

  /** The one that has this id's place, or else all. */
  shelves(id?: string): Shelf<Value>[] {
    return this.store.shelves(this.kind, id) as Shelf<Value>[];
  }

  get(id: string): Value | undefined {
    return this.shelves(id)[0]?.get(id);
  }

  entries(): [id: string, value: Value][] {
    return this.shelves().flatMap((shelf) => [...shelf]);
  }

  /** Otherwise what it gives may be only a part, as the rest of a lazy kind is on its way. */
  get isRead(): boolean {
    return this.store.isRead(this.kind);
  }

  /** Resolves when `entries` gives them all. */
  read(): Promise<void> {
    this.shelves();
    return this.store.settled();
  }

  /** Differs whenever the records do. */
  get version(): number {
    return this.store.versions.get(this.kind.name) ?? 0;
  }

  /** For `profile.commit`, which merges it with any record of that id. */
  write(id: string, value: Value): Write {
    return { kind: this.kind, id, value };
  }

  removal(id: string): Write {
    return { kind: this.kind, id, value: null };
  }
}
