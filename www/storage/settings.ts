import type { Mode } from "../public/engine";
import { type Bindings, DEFAULT_BINDINGS, isStoredBindings, withNewActions } from "./bindings.ts";
import { RecordStore } from "./record-store.ts";
import { LONGEST_NAME } from "./records.ts";

export const THEMES = ["auto", "light", "dark", "contrast"] as const;

export const SNAKE_COLORS = {
  green: 0x1a9c70,
  blue: 0x3b76e8,
  violet: 0x8b5ce0,
  pink: 0xdd4f96,
  amber: 0xcf7a0c,
};

export const BOARD_SIZES = ["8x8", "12x12", "16x16", "20x20", "30x30", "14x20", "28x16"];

export type Values = {
  theme: (typeof THEMES)[number];
  /** Missing until the player chooses one. */
  lang?: "en" | "zh";
  color: keyof typeof SNAKE_COLORS;
  muted: boolean;
  effects: boolean;
  music: boolean;
  /** Missing until the player chooses; then it depends on the device. */
  pad?: boolean;
  vibration: boolean;
  turnByTurn: boolean;
  keys: Bindings;
  /** Missing until it has been asked for. */
  name?: string;
  mode: string;
  board: string;
  wrap: boolean;
  foods: number;
} & Partial<Record<`level:${Mode}`, number>>;

const DEFAULTS: Values = {
  theme: "auto",
  color: "green",
  muted: false,
  effects: true,
  music: false,
  vibration: true,
  turnByTurn: false,
  keys: DEFAULT_BINDINGS,
  mode: "classic",
  board: "16x16",
  wrap: false,
  foods: 1,
};

const upTo = (most: number) => Array.from({ length: most }, (_, index) => index + 1);

export const LEVELS = upTo(9);
export const FOOD_COUNTS = upTo(5);

const ALLOWED: Record<string, readonly unknown[]> = {
  theme: THEMES,
  lang: ["en", "zh"],
  color: Object.keys(SNAKE_COLORS),
  pad: [true, false],
  board: [...BOARD_SIZES, ...upTo(10).map(String)],
  foods: FOOD_COUNTS,
  level: LEVELS,
};

function isSetting(value: unknown, name: string): boolean {
  const allowed = ALLOWED[name.replace(/:.*/, "")];
  if (Array.isArray(allowed)) return allowed.includes(value);
  if (name === "name") return typeof value === "string" && value.length <= 2 * LONGEST_NAME;
  if (name === "keys") return isStoredBindings(value);
  return Object.hasOwn(DEFAULTS, name) && typeof value === typeof DEFAULTS[name as keyof Values];
}

export const storedSettings = new RecordStore<unknown>("setting", isSetting);

function readStored(): Map<string, unknown> {
  const stored = new Map(storedSettings.entries());
  const keys = stored.get("keys");
  if (isStoredBindings(keys)) stored.set("keys", withNewActions(keys, DEFAULT_BINDINGS));
  return stored;
}

export type ReadonlySettings = Pick<Settings, "get" | "isPinned">;

/** One element's settings: those that its page has pinned, over what is stored, over the defaults. */
export class Settings {
  readonly #pinned = new Map<string, unknown>();
  #stored = readStored();

  get<Name extends keyof Values>(name: Name): Values[Name] {
    return (this.#pinned.get(name) ?? this.#stored.get(name) ?? DEFAULTS[name]) as Values[Name];
  }

  /**
   * The player's choice. Over a pinned value it lasts for this visit only.
   * @returns false if the browser would not store it
   */
  set<Name extends keyof Values>(name: Name, value: Values[Name]): boolean {
    if (this.isPinned(name)) {
      this.#pinned.set(name, value);
      return true;
    }
    this.#stored.set(name, value);
    return storedSettings.set(name, value);
  }

  /** Sets a value that is not stored, or with none lets the stored one through again. */
  pin<Name extends keyof Values>(name: Name, value: Values[Name] | null | undefined): void {
    this.#pinned.set(name, value ?? undefined);
  }

  reload(): void {
    this.#stored = readStored();
  }

  isPinned(name: keyof Values): boolean {
    return this.#pinned.get(name) !== undefined;
  }
}
