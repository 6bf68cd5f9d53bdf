import { DEFAULT_BINDINGS, isStoredBindings, withNewActions } from "./bindings.ts";
import { partsOf } from "./local.ts";
import { DEFAULTS, storedSettings, type Values } from "./setting-records.ts";

/** These choose a game, which is each element's own business. The rest hold for all. */
const choosesGame = (name: string) =>
  /^(preset|mode|board|wrap|foods|twists|goal|seconds|stage|(level|company):.*)$/.test(name);

const PLAIN = { twists: [], goal: 0, seconds: 0 };

/** What each preset plays, over the player's own choices. */
const PRESETS: Record<Values["preset"], (own: Settings) => Partial<Values>> = {
  none: () => ({}),
  // The slowest, and nothing ends it but a full board.
  kids: () => ({ ...PLAIN, mode: "classic", "level:classic": 1, twists: ["gentle"] }),
  arena: (own) => {
    const { skill = 2 } = own.getOwn("company:arena") ?? {};
    const multiplayer = { players: 1, rivals: 5, skill, board: "", wrap: false };
    return { ...PLAIN, mode: "arena", "company:arena": multiplayer };
  },
};

function withAllActions(name: string, value: unknown): unknown {
  return name === "keys" && isStoredBindings(value)
    ? withNewActions(value, DEFAULT_BINDINGS)
    : value;
}

function readStored(): Map<string, unknown> {
  const entries = [...storedSettings.all()];
  return new Map(entries.map(([name, value]) => [name, withAllActions(name, value)]));
}

/** The settings of the other elements in this page, and what each does about a change. */
const neighbours = new Map<Settings, () => void>();

export type ReadonlySettings = Pick<Settings, "get" | "isPinned">;

/**
 * One element's settings: any preset, over those that its page has pinned, over what is stored, over
 * the defaults.
 */
export class Settings {
  readonly #pinned = new Map<string, unknown>();
  #stored = readStored();

  get<Name extends keyof Values>(name: Name): Values[Name] {
    return (this.presetValues[name] ?? this.getOwn(name)) as Values[Name];
  }

  /** As it is once any preset has been left. */
  getOwn<Name extends keyof Values>(name: Name): Values[Name] {
    return (this.#pinned.get(name) ?? this.#stored.get(name) ?? DEFAULTS[name]) as Values[Name];
  }

  get presetValues(): Partial<Values> {
    return PRESETS[this.getOwn("preset")](this);
  }

  /**
   * The player's choice. Over a pinned value it lasts for this visit only. Returns false if the
   * browser has refused it.
   */
  set<Name extends keyof Values>(name: Name, value: Values[Name]): boolean {
    const isKept = this.isPinned(name) || storedSettings.set(name, value);
    this.assume(name, value);
    if (!choosesGame(name)) this.#tellNeighbours((other) => other.assume(name, value));
    return isKept;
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
      const [kind, name] = key === null ? ["setting", ""] : partsOf(key);
      if (kind !== "setting") return;
      this.#catchUp();
      // The player's choice goes over a pinned value, as it does within this page.
      if (this.isPinned(name) && !choosesGame(name)) this.assume(name, this.#stored.get(name));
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
