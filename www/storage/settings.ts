import { partsOf } from "./database/local.ts";
import { DEFAULTS, type Values as OwnValues } from "./records/settings.ts";
import { choosesGame, type OptionKey } from "./stored-options.ts";
import { storedSettings } from "./stored-settings.ts";

/** Only `ChosenGame` reads and writes those that hold options. */
type Values = OwnValues & Partial<Record<OptionKey, unknown>>;
export type SettingName = keyof Values;

/** The settings of the other elements in this page, and what each does about a change. */
const neighbours = new Map<Settings, () => void>();

export type ReadonlySettings = Pick<Settings, "get" | "isPinned">;

/** One element's settings: those that its page has pinned, over what is stored, over the defaults. */
export class Settings {
  readonly #pinned = new Map<string, unknown>();
  #stored = storedSettings.all();

  get<Name extends keyof Values>(name: Name): Values[Name] {
    const defaults: Values = DEFAULTS;
    return (this.#pinned.get(name) ?? this.#stored.get(name) ?? defaults[name]) as Values[Name];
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
    (this.isPinned(name) ? this.#pinned : this.#stored).set(name, value);
  }

  /** Sets a value that is not stored, or with none lets the stored one through again. */
  pin<Name extends keyof Values>(name: Name, value: Values[Name] | undefined): void {
    this.#pinned.set(name, value);
  }

  isPinned(name: string): boolean {
    return this.#pinned.get(name) !== undefined;
  }

  /** After an import, or when all has been cleared. */
  reload(): void {
    this.#stored = storedSettings.all();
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
    this.#stored = new Map([...storedSettings.all(), ...own]);
  }

  #tellNeighbours(change: (other: Settings) => void): void {
    for (const [other, onChange] of neighbours) {
      if (other === this) continue;
      change(other);
      onChange();
    }
  }
}
