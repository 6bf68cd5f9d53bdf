import { DEFAULT_BINDINGS, isStoredBindings, withNewActions } from "./bindings.ts";
import { commit, type Losses } from "./commit.ts";
import { DEFAULTS, storedSettings, type Values } from "./setting-records.ts";

/** These choose a game, which is each element's own business. The rest hold for all. */
const choosesGame = (name: string) =>
  /^(mode|board|wrap|foods|twists|goal|seconds|stage|(level|company):.*)$/.test(name);

function withAllActions(name: string, value: unknown): unknown {
  return name === "keys" && isStoredBindings(value)
    ? withNewActions(value, DEFAULT_BINDINGS)
    : value;
}

function readStored(): Map<string, unknown> {
  const entries = storedSettings.entries();
  return new Map(entries.map(([name, value]) => [name, withAllActions(name, value)]));
}

/** The settings of the other elements in this page, and what each does about a change. */
const neighbours = new Map<Settings, () => void>();

export type ReadonlySettings = Pick<Settings, "get" | "isPinned">;

/** One element's settings: those that its page has pinned, over what is stored, over the defaults. */
export class Settings {
  readonly #pinned = new Map<string, unknown>();
  #stored = readStored();

  get<Name extends keyof Values>(name: Name): Values[Name] {
    return (this.#pinned.get(name) ?? this.#stored.get(name) ?? DEFAULTS[name]) as Values[Name];
  }

  /** The player's choice. Over a pinned value it lasts for this visit only. */
  set<Name extends keyof Values>(name: Name, value: Values[Name]): Losses | undefined {
    const losses = this.isPinned(name) ? undefined : commit([storedSettings.write(name, value)]);
    this.assume(name, value);
    if (!choosesGame(name)) this.#tellNeighbours((other) => other.assume(name, value));
    return losses;
  }

  /** Takes a value for this visit, without storing it. */
  assume(name: string, value: unknown): void {
    (this.isPinned(name) && value !== undefined ? this.#pinned : this.#stored).set(name, value);
  }

  /** Sets a value that is not stored, or with none lets the stored one through again. */
  pin<Name extends keyof Values>(name: Name, value: Values[Name] | null | undefined): void {
    this.#pinned.set(name, value ?? undefined);
  }

  isPinned(name: string): boolean {
    return this.#pinned.get(name) !== undefined;
  }

  /** After an import, or when all has been cleared. */
  reload(): void {
    this.#stored = readStored();
    this.#tellNeighbours((other) => other.#catchUp());
  }

  /** Takes up what other elements and other tabs set, until `signal` aborts. */
  follow(onChange: () => void, signal: AbortSignal): void {
    const onStorage = ({ key }: StorageEvent) => {
      if (key === null) this.#catchUp();
      else if (!key.startsWith(storedSettings.prefix)) return;
      else {
        const name = storedSettings.idAt(key);
        if (!choosesGame(name)) this.assume(name, withAllActions(name, storedSettings.get(name)));
      }
      onChange();
    };
    this.#catchUp();
    neighbours.set(this, onChange);
    signal.addEventListener("abort", () => neighbours.delete(this));
    addEventListener("storage", onStorage, { signal });
  }

  #catchUp(): void {
    const own = [...this.#stored].filter(([name]) => choosesGame(name));
    this.#stored = new Map([...readStored(), ...own]);
  }

  #tellNeighbours(change: (other: Settings) => void): void {
    for (const [other, onChange] of neighbours) {
      if (other === this) continue;
      change(other);
      onChange();
    }
  }
}
