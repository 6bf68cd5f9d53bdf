// Which key, as a `KeyboardEvent.code`, the player has given to each action.

export const DEFAULT_BINDINGS = {
  up: "KeyW",
  left: "KeyA",
  down: "KeyS",
  right: "KeyD",
  pause: "KeyP",
  boost: "KeyB",
  newGame: "KeyN",
  slower: "KeyL",
  faster: "KeyH",
  resume: "KeyR",
  leave: "KeyE",
  restart: "KeyT",
};

export type Bindings = typeof DEFAULT_BINDINGS;
export type KeyAction = keyof Bindings;

export const KEY_ACTIONS = Object.keys(DEFAULT_BINDINGS) as KeyAction[];

/** Every stored record has these. Never add to them: older records would stop being valid. */
const VERSION_1_ACTIONS = "up left down right pause boost newGame slower faster resume leave".split(
  " ",
);

export const isStoredBindings = (value: unknown): value is Record<string, string> =>
  VERSION_1_ACTIONS.every((action) => typeof Object(value)[action] === "string");

/** Gives each action that a record lacks its usual key, or none if the player has taken that key. */
export function withNewActions<Action extends string>(
  stored: Record<string, string>,
  defaults: Record<Action, string>,
): Record<Action, string> {
  const taken = Object.values(stored);
  const added = Object.entries<string>(defaults)
    .filter(([action]) => typeof stored[action] !== "string")
    .map(([action, code]) => [action, taken.includes(code) ? "" : code]);
  return { ...stored, ...Object.fromEntries(added) };
}

export const actionOf = (bindings: Bindings, code: string) =>
  KEY_ACTIONS.find((action) => bindings[action] === code);

/** Gives `action` a key. An action that had that key takes the old one, so that none is left without. */
export function rebind(bindings: Bindings, action: KeyAction, code: string): Bindings {
  const holder = actionOf(bindings, code) ?? action;
  return { ...bindings, [holder]: bindings[action], [action]: code };
}
