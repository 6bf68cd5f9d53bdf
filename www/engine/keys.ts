// Generated from the Rust types by `cargo test -p tanchi-web typescript`. Do not edit.
import type { Command } from "./data";
export const DEFAULT_BINDINGS = {
  "up": "KeyW",
  "left": "KeyA",
  "down": "KeyS",
  "right": "KeyD",
  "pause": "KeyP",
  "boost": "KeyB",
  "newGame": "KeyN",
  "slower": "KeyL",
  "faster": "KeyH",
  "resume": "KeyR",
  "leave": "KeyE",
  "restart": "KeyT",
};
export const FIXED_KEYS: Record<string, Command & string> = {
  ArrowUp: "up",
  ArrowRight: "right",
  ArrowDown: "down",
  ArrowLeft: "left",
  Space: "confirm",
  Enter: "confirm",
  NumpadEnter: "confirm",
  Escape: "escape",
};
export const SEAT_WAYS = ["up","left","down","right"] as const;
export const DEFAULT_SEAT_KEYS = ["KeyW", "KeyA", "KeyS", "KeyD", "ArrowUp", "ArrowLeft", "ArrowDown", "ArrowRight", "KeyI", "KeyJ", "KeyK", "KeyL", "Numpad8", "Numpad4", "Numpad5", "Numpad6"];
