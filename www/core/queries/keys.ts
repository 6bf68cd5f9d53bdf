// What each key does at this moment, and what to call it. Input and hints both ask here.
import { type Command, FIXED_KEYS, isDirection } from "../../engine/index.ts";
import { actionOf, placesOf, seatKeyOf } from "../../storage/records/keys.ts";
import { type FocusPlace, familyOf, type ReadonlyModel } from "../model/index.ts";

/** The keys that work a focused control, and so must do nothing else. */
const CONTROL_KEYS: Partial<Record<FocusPlace, RegExp>> = {
  button: /^Space|Enter$/,
  slider: /^(Arrow|Home|End|Page)/,
  list: /^(Arrow|Home|End|Page|Space)|Enter$/,
  field: /^(?!Escape)/,
};

const US_LABELS: Record<string, string> = {
  ArrowUp: "↑",
  ArrowRight: "→",
  ArrowDown: "↓",
  ArrowLeft: "←",
  Backquote: "`",
  Minus: "-",
  Equal: "=",
  BracketLeft: "[",
  BracketRight: "]",
  Backslash: "\\",
  IntlBackslash: "\\",
  IntlRo: "ろ",
  IntlYen: "¥",
  Semicolon: ";",
  Quote: "'",
  Comma: ",",
  Period: ".",
  Slash: "/",
  NumpadAdd: "+",
  NumpadSubtract: "-",
  NumpadMultiply: "*",
  NumpadDivide: "/",
  NumpadDecimal: ".",
};

/** Where players share the keyboard, their seats' keys come first, and no others steer. */
export function meaningOf(
  { settings, isShared, status, screen }: ReadonlyModel,
  code: string,
  hasSeats = isShared && !screen,
): { command: Command; seat?: number } | undefined {
  const key = hasSeats ? seatKeyOf(settings.get("seatKeys"), code) : undefined;
  if (key && key.seat < (status?.game.players ?? 0)) return { command: key.way, seat: key.seat };
  const command = actionOf(settings.get("keys"), code) ?? FIXED_KEYS[code];
  return command && !(hasSeats && isDirection(command)) ? { command } : undefined;
}

/**
 * Keys are known by their place, so that those that steer lie together on any layout. Where that has
 * no meaning, what the key says counts: the number pad's arrows, a key that the system has made
 * Escape, a letter that pauses, or a remote keyboard that tells no place at all.
 */
export function keyMeant(model: ReadonlyModel, code: string, typed: string): string {
  if (meaningOf(model, code)) return code;
  if (Object.hasOwn(FIXED_KEYS, typed)) return typed;
  if (!/^[a-z ]$/i.test(typed)) return code;
  const own = typed === " " ? "Space" : `Key${typed.toUpperCase()}`;
  const { command } = meaningOf(model, own) ?? {};
  const hasPlace = code !== "" && code !== "Unidentified";
  return command && !(hasPlace && isDirection(command)) ? own : code;
}

/** What a key does in the family of the game on the board alone. A letter of another script counts by its place. */
export function familyKey(
  model: ReadonlyModel,
  code: string,
  typed: string,
  hasCtrl: boolean,
  hasShift: boolean,
) {
  const { status, screen } = model;
  const isSteering = !hasCtrl && isDirection(meaningOf(model, code)?.command);
  if (status?.role !== "own" || screen || isSteering) return undefined;
  const name = /^([ -~]|Backspace)$/.test(typed) ? typed : code.replace("Key", "");
  const held = hasCtrl ? (hasShift ? "ctrl+shift+" : "ctrl+") : "";
  return familyOf(status.game.mode).keys?.[held + name.toLowerCase()];
}

export const worksControl = (place: FocusPlace, code: string) => !!CONTROL_KEYS[place]?.test(code);

/** The keys that give a command with focus in this place: the fixed ones, then the player's. */
export function keysFor(model: ReadonlyModel, command: Command, place: FocusPlace): string[] {
  const bindings: Record<string, string> = model.settings.get("keys");
  const fixed = Object.keys(FIXED_KEYS).filter((code) => FIXED_KEYS[code] === command);
  const all = new Set([...fixed, bindings[`${command}`] ?? ""]);
  return [...all].filter(
    (code) => code && meaningOf(model, code)?.command === command && !worksControl(place, code),
  );
}

/** Those that will give it on the board, once any screen is closed. */
export const keysInPlay = (model: ReadonlyModel, command: Command) =>
  keysFor(model, command, "board").filter(
    (code) => meaningOf(model, code, model.isShared)?.command === command,
  );

/** As the player's keyboard labels it, as far as that is known. */
export function keyLabel({ settings, device, texts }: ReadonlyModel, code: string): string {
  if (code === "Space") return texts.space;
  if (code === "Enter") return texts.enter;
  const typed = settings.get("keyLabels")[code] ?? device.typedBy(code);
  const plain = US_LABELS[code] ?? code.replace(/^(Key|Digit|Numpad)/, "");
  if (code.startsWith("Numpad")) return texts.numberPad(plain);
  // The capital of ß is two letters.
  const capital = typed?.toUpperCase();
  return (capital?.length === 1 ? capital : typed) ?? plain.replace(/([a-z])([A-Z])/g, "$1 $2");
}

export const seatKeyLabels = (model: ReadonlyModel, seat: number) =>
  placesOf(seat).map((place) => keyLabel(model, model.settings.get("seatKeys")[place] ?? ""));
