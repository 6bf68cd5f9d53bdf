// Version 1 knew fewer options and no routes when it named a slot, and put less in a save.
import { localDate } from "../records/dates.ts";
import { fingerprint } from "../records/ids.ts";
import type { Save, StoredSave } from "../records/saves.ts";

/** Never add to these: saved games would be left behind. */
const VERSION_1_OPTIONS = "mode seed level cols rows wrap foods map date".split(" ");

/** Options as a slot's name has them. Version 1's always have a place, and others only if given. */
export function optionsInSlot(options: Record<string, string | true>) {
  const later = Object.keys(options).filter((name) => !VERSION_1_OPTIONS.includes(name));
  return [
    ...VERSION_1_OPTIONS.map((name) => options[name] ?? false),
    ...later.sort().map((name) => `${name}=${options[name]}`),
  ];
}

/** The slot that the same element had before routes told posts apart. */
export const withoutRoute = (slot: string) => slot.replace(/^(\["[^#"]*)#(?:[^"\\]|\\.)*"/, '$1"');

export function upgradeSave(save: StoredSave): Save {
  const { code, at, game = fingerprint(code + at), begunOn = localDate(0, new Date(at)) } = save;
  return { ...save, game, begunOn };
}
