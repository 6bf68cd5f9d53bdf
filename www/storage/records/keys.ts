// Which key, as a `KeyboardEvent.code`, the player has given to each action.
import { DEFAULT_BINDINGS, DEFAULT_SEAT_KEYS, SEAT_WAYS } from "../../engine/keys.ts";

export { DEFAULT_BINDINGS, DEFAULT_SEAT_KEYS };

export type Bindings = typeof DEFAULT_BINDINGS;
export type KeyAction = keyof Bindings;

export const KEY_ACTIONS = Object.keys(DEFAULT_BINDINGS) as KeyAction[];

export const actionOf = (bindings: Bindings, code: string) =>
  KEY_ACTIONS.find((action) => bindings[action] === code);

/** Gives `action` a key. An action that had that key takes the old one, so that none is left without. */
export function rebind(bindings: Bindings, action: KeyAction, code: string): Bindings {
  const holder = actionOf(bindings, code) ?? action;
  return { ...bindings, [holder]: bindings[action], [action]: code };
}

/** Where in the list of all seats' keys a seat's keys are. */
export const placesOf = (seat: number) => SEAT_WAYS.map((_, way) => seat * SEAT_WAYS.length + way);

export function seatKeyOf(keys: string[], code: string) {
  // The number pad has its down arrow on 2, though 5 is easier to reach.
  const place = keys.indexOf(code === "Numpad2" && !keys.includes(code) ? "Numpad5" : code);
  const way = SEAT_WAYS[place % SEAT_WAYS.length];
  return way && { seat: Math.floor(place / SEAT_WAYS.length), way };
}

/** A place that had the key takes the old one, so that no two share a key and none is left without. */
export const rebindSeat = (keys: string[], place: number, code: string) =>
  keys.map((own, index) => (index === place ? code : own === code ? (keys[place] ?? own) : own));
