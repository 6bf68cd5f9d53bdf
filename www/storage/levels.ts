// The levels that the player has made. docs/formats.md describes them.

import { fingerprint } from "./ids.ts";
import { RecordStore, recordText, type Write } from "./record-store.ts";
import { isCount } from "./records.ts";

/** Levels always stay, so they must leave room in our share for games. */
const MOST_CHARACTERS = 240_000;

export interface Level {
  /** When it was last changed. */
  at: number;
  /** The attributes of its tag. Its map need not be playable yet. */
  tag: Record<string, string | undefined>;
}

export const levels = new RecordStore<Level>("level", (value) => {
  const { at, tag } = Object(value);
  const isText = (text: unknown) => typeof text === "string" || text === undefined;
  return isCount(at) && !!tag?.map && Object.values(tag).every(isText);
});

/** A level can always be made smaller. */
export function hasRoomFor(id: string, level: Level): boolean {
  const size = (each: Level | undefined) => (each ? recordText(each).length : 0);
  const growth = size(level) - size(levels.get(id));
  const used = levels.entries().reduce((sum, [, each]) => sum + size(each), 0);
  return growth <= 0 || used + growth <= MOST_CHARACTERS;
}

/** Beside another level of the same id, never over it. */
export function mergeLevel(id: string, level: Level): Write[] {
  const [here, text] = [levels.get(id), JSON.stringify(level.tag)];
  if (!here) return [levels.write(id, level)];
  return JSON.stringify(here.tag) === text ? [] : mergeLevel(`${id}|${fingerprint(text)}`, level);
}
