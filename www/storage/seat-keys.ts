// The keys of players who share a keyboard: four for each seat, in one list.
import type { Direction } from "../public/engine";

export const SEAT_WAYS = ["up", "left", "down", "right"] as const satisfies Direction[];

export const DEFAULT_SEAT_KEYS = [
  ...["KeyW", "KeyA", "KeyS", "KeyD"],
  ...["ArrowUp", "ArrowLeft", "ArrowDown", "ArrowRight"],
  ...["KeyI", "KeyJ", "KeyK", "KeyL"],
  ...["Numpad8", "Numpad4", "Numpad5", "Numpad6"],
];

export const isStoredSeatKeys = (value: unknown) =>
  Array.isArray(value) &&
  value.length === DEFAULT_SEAT_KEYS.length &&
  value.every((code) => typeof code === "string" && code.length <= 32);

/** Where in the list a seat's keys are. */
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
