import type { Mode } from "../public/engine";
import { type Bindings, DEFAULT_BINDINGS, isStoredBindings, withNewActions } from "./bindings.ts";
import { commit, type Losses } from "./commit.ts";
import { RecordStore } from "./record-store.ts";
import { isCount, isName, isNames, LONGEST_NAME } from "./records.ts";
import { DEFAULT_SEAT_KEYS, isStoredSeatKeys } from "./seat-keys.ts";

export const THEMES = ["auto", "light", "dark", "contrast"] as const;

export const LOOKS = [
  "garden",
  "lcd",
  "digits",
  "sprint",
  "blocks",
  "frogs",
  "rush",
  "matrix",
] as const;

/** With `auto`, each mode wears its own. */
export const LOOK_CHOICES = ["auto", ...LOOKS] as const;

export const SKINS = [
  "jade",
  "river",
  "plum",
  "blossom",
  "tiger",
  "coral",
  "panda",
  "midnight",
  "bamboo",
  "dragon",
  "racer",
  "candy",
] as const;

/** Each is offered once its achievement has been earned. */
export const EXTRA_SKINS = {
  melon: "chapter",
  koi: "ouroboros",
  porcelain: "gold",
  bee: "beetles",
  aurora: "journey",
  sovereign: "constellation",
} as const;

/** Version 1 stored a colour, which stands for the skin most like it until a skin is chosen. */
export const SKIN_OF_COLOR = {
  green: "jade",
  blue: "river",
  violet: "plum",
  pink: "blossom",
  amber: "tiger",
} as const;

export const FOODS = [
  "apple",
  "cherries",
  "strawberry",
  "peach",
  "grapes",
  "carrot",
  "dumpling",
  "tanghulu",
  "doughnut",
  "mixed",
] as const;

export const BOARD_SIZES = ["8x8", "12x12", "16x16", "20x20", "30x30", "14x20", "28x16"];

/** Who plays a duel or an arena. `board` is a size, or else empty for the mode's usual one. */
export interface StoredCompany {
  players: number;
  rivals: number;
  skill: number;
  board: string;
  wrap: boolean;
}

export type Values = {
  theme: (typeof THEMES)[number];
  /** Missing until the player chooses one. */
  lang?: "en" | "zh";
  look: (typeof LOOK_CHOICES)[number];
  color: keyof typeof SKIN_OF_COLOR;
  skin?: (typeof SKINS)[number] | keyof typeof EXTRA_SKINS;
  food: (typeof FOODS)[number];
  muted: boolean;
  effects: boolean;
  music: boolean;
  /** Missing until the player chooses; then it depends on the device. */
  pad?: boolean;
  /** The side that the pad is on. */
  hand: "left" | "right";
  vibration: boolean;
  turnByTurn: boolean;
  keys: Bindings;
  seatKeys: string[];
  /** What the player's keys were seen to type, where that is not as on a US keyboard. */
  keyLabels: Record<string, string>;
  /** The last that was given to a result. */
  name?: string;
  mode: string;
  board: string;
  wrap: boolean;
  foods: number;
  /** By name. Those of a later release are kept, and have no effect. */
  twists: string[];
  /** Each is 0 for none. */
  goal: number;
  seconds: number;
  /** Of the journey. Missing until the player has chosen or cleared one. */
  stage?: number;
  /** Those whose rule the player has been shown. */
  knownTwists: string[];
} & Partial<Record<`level:${Mode}`, number> & Record<`company:${Mode}`, StoredCompany>>;

const DEFAULTS: Values = {
  theme: "auto",
  look: "auto",
  color: "green",
  food: "apple",
  hand: "right",
  muted: false,
  effects: true,
  music: false,
  vibration: true,
  turnByTurn: false,
  keys: DEFAULT_BINDINGS,
  seatKeys: DEFAULT_SEAT_KEYS,
  keyLabels: {},
  mode: "classic",
  board: "16x16",
  wrap: false,
  foods: 1,
  twists: [],
  goal: 0,
  seconds: 0,
  knownTwists: [],
};

const upTo = (most: number) => Array.from({ length: most }, (_, index) => index + 1);

export const LEVELS = upTo(9);
export const FOOD_COUNTS = upTo(5);
export const GOALS = [0, 10, 20, 25, 50, 100, 200];
export const TIME_LIMITS = [0, 30, 60, 120, 180, 300];

const ALLOWED: Record<string, readonly unknown[]> = {
  theme: THEMES,
  lang: ["en", "zh"],
  look: LOOK_CHOICES,
  color: Object.keys(SKIN_OF_COLOR),
  skin: [...SKINS, ...Object.keys(EXTRA_SKINS)],
  food: FOODS,
  hand: ["left", "right"],
  pad: [true, false],
  board: [...BOARD_SIZES, ...upTo(10).map(String)],
  foods: FOOD_COUNTS,
  level: LEVELS,
  goal: GOALS,
  seconds: TIME_LIMITS,
};

const isKeyLabel = (label: unknown) => typeof label === "string" && label.length <= 2;

/** The engine judges the numbers, and takes a company that no game can have for none. */
function isCompany(value: unknown): boolean {
  const { players, rivals, skill, board, wrap } = Object(value);
  const isSmall = (count: number) => Number.isInteger(count) && count >= 0 && count < 100;
  return [players, rivals, skill].every(isSmall) && isName(board) && typeof wrap === "boolean";
}

function isSetting(value: unknown, name: string): boolean {
  const allowed = ALLOWED[name.replace(/:.*/, "")];
  if (Array.isArray(allowed)) return allowed.includes(value);
  if (name === "name") return typeof value === "string" && value.length <= 2 * LONGEST_NAME;
  if (name === "keyLabels") return !!value && Object.values(value).every(isKeyLabel);
  if (name === "stage") return isCount(value) && Number(value) < 1000;
  if (name === "keys") return isStoredBindings(value);
  if (name === "seatKeys") return isStoredSeatKeys(value);
  if (name.startsWith("company:")) return isCompany(value);
  if (name === "twists" || name === "knownTwists") return isNames(value);
  return Object.hasOwn(DEFAULTS, name) && typeof value === typeof DEFAULTS[name as keyof Values];
}

export const storedSettings = new RecordStore<unknown>("setting", isSetting);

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
