// Which part each game needs. crates/web/parts.txt says what each part has. The lite script asks
// here too, so this imports nothing.

/** Each is loaded after those before it, but the parts of other kinds of game need not each other. */
export const PARTS = ["first", "solo", "rest", "puzzle", "endless", "room"] as const;

export type Part = (typeof PARTS)[number];

/** A part, and before it all that it needs. */
export const partsFor = (part: Part): Part[] => [
  ...PARTS.slice(0, Math.min(PARTS.indexOf(part), PARTS.indexOf("puzzle"))),
  part,
];

/** Options and attributes, checked or just as they were typed. */
export type Wishes = Partial<Record<"mode" | "twists" | "map" | "look" | "autopilot", unknown>>;

/** The part that comes with all of these. */
export const lastOf = (...parts: Part[]): Part =>
  PARTS.filter((part) => parts.includes(part)).pop() ?? "first";

export const partForLook = (look: unknown): Part =>
  !look || look === "auto" || look === "garden" ? "first" : "rest";

/** Such a mode is a game of its own, with a part of the same name. */
export const isOffTheGrid = (mode: unknown) => mode === "puzzle" || mode === "endless";

export function partForGame({ mode = "classic", twists, map, look, autopilot }: Wishes): Part {
  if (isOffTheGrid(mode)) return mode;
  if (autopilot || (mode !== "classic" && mode !== "journey")) return "rest";
  const isPlain = mode === "classic" && !map && !`${twists ?? ""}`;
  return lastOf(isPlain ? "first" : "solo", partForLook(look));
}

/** A code begins with its format and its mode, and these are those of `classic` and `journey`. */
const SOLO_CODE = /^(3[A-DX]|2E[A-P]|2F[c-fk-n])/;

const PARTS_OF_CODES: Record<string, Part> = { "3Z": "puzzle", "3a": "endless" };

export const partForCode = (code: string): Part =>
  SOLO_CODE.test(code) ? "solo" : (PARTS_OF_CODES[code.slice(0, 2)] ?? "rest");
