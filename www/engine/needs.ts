// Which part each game needs. crates/web/parts.txt says what each part has. The lite script asks
// here too, so this imports nothing.

/** Each is loaded after those before it. */
export const PARTS = ["first", "solo", "rest", "puzzle"] as const;

export type Part = (typeof PARTS)[number];

/** Options and attributes, checked or just as they were typed. */
export type Wishes = Partial<Record<"mode" | "twists" | "map" | "look" | "autopilot", unknown>>;

/** The part that comes with all of these. */
export const lastOf = (...parts: Part[]): Part =>
  PARTS.filter((part) => parts.includes(part)).pop() ?? "first";

export const partForLook = (look: unknown): Part =>
  !look || look === "auto" || look === "garden" ? "first" : "rest";

export function partForGame({ mode = "classic", twists, map, look, autopilot }: Wishes): Part {
  if (mode === "puzzle") return "puzzle";
  if (autopilot || (mode !== "classic" && mode !== "journey")) return "rest";
  const isPlain = mode === "classic" && !map && !`${twists ?? ""}`;
  return lastOf(isPlain ? "first" : "solo", partForLook(look));
}

/** A code begins with its format and its mode, and these are those of `classic` and `journey`. */
const SOLO_CODE = /^(3[A-DX]|2E[A-P]|2F[c-fk-n])/;

export const partForCode = (code: string): Part =>
  SOLO_CODE.test(code) ? "solo" : code.startsWith("3Z") ? "puzzle" : "rest";
