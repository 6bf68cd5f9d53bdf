// Version 1 had a colour where there is now a skin, and fewer actions to give keys to.
import * as v from "valibot";
import { DEFAULT_BINDINGS } from "../records/keys.ts";
import { matching, oneOf, text } from "../records/schema.ts";

const SKIN_OF_COLOR: Record<string, string> = {
  green: "jade",
  blue: "river",
  violet: "plum",
  pink: "blossom",
  amber: "tiger",
};

/** Never add to these: older records would stop being valid. */
const VERSION_1_ACTIONS = "up left down right pause boost newGame slower faster resume leave";

const isColor = matching(oneOf(Object.keys(SKIN_OF_COLOR)), /^color(:.*)?$/);
const actions = VERSION_1_ACTIONS.split(" ").map((action) => [action, text]);
const areKeys = matching(v.object(Object.fromEntries(actions)), /^keys$/);

export const isOldSetting = (value: unknown, name: string) =>
  isColor(value, name) || areKeys(value, name);

/** Gives each action that a record lacks its usual key, or none if the player has taken that key. */
function withNewActions(stored: Record<string, unknown>) {
  const taken = Object.values(stored);
  const added = Object.entries(DEFAULT_BINDINGS)
    .filter(([action]) => typeof stored[action] !== "string")
    .map(([action, code]) => [action, taken.includes(code) ? "" : code]);
  return { ...stored, ...Object.fromEntries(added) };
}

export function upgradeSettings(stored: Map<string, unknown>): Map<string, unknown> {
  const [color, keys] = [stored.get("color"), stored.get("keys")];
  if (color && !stored.has("skin")) stored.set("skin", SKIN_OF_COLOR[`${color}`]);
  if (keys) stored.set("keys", withNewActions(Object(keys)));
  return stored;
}
