// The player's levels, puzzles and packs in the profile.
import { OPTION_NAMES } from "../../engine/index.ts";
import { type Level, profile } from "../../storage/profile.ts";
import { isSame, pick, presentationOf, type Tag } from "../editor/tag.ts";
import { kindOf } from "./kinds.ts";

export const DAYS_IN_THE_BIN = 30;

export const isPack = ({ members }: Tag) => members !== undefined;

/** Those of a pack's levels, in order. */
export function memberIds({ members = "" }: Tag): string[] {
  try {
    return JSON.parse(members).map(String);
  } catch {
    return [];
  }
}

/** An imported file may hold a map that no grid can show. It stays in storage. */
export function isDrawable({ tag }: Level): boolean {
  try {
    return isPack(tag) || kindOf(tag).read(tag.map ?? "") === tag.map;
  } catch {
    return false;
  }
}

/** The latest first, the deleted ones too. */
export const allLevels = () =>
  profile.levels
    .entries()
    .filter(([, level]) => isDrawable(level))
    .sort(([, a], [, b]) => b.at - a.at);

export const storedLevels = () => allLevels().filter(([, { deletedAt }]) => !deletedAt);

/** The stored level with that title, map and rules, or the pack with that title, message and levels. */
export function levelLike(level: Tag): [id: string, level: Level] | undefined {
  const names = [...OPTION_NAMES, "message", "members"];
  const essence = (tag: Tag) => ({ ...pick(tag, names), label: presentationOf(tag).label });
  const alike = profile.levels
    .entries()
    .filter(([, { tag }]) => tag.map === level.map && isSame(essence(tag), essence(level)));
  return alike.find(([, { deletedAt }]) => !deletedAt) ?? alike[0];
}

export function storeLevel(id: string, tag: Tag): void {
  profile.commit([profile.levels.write(id, { at: Date.now(), tag })]);
}

/** A level stays for as long as a pack has it. */
export function emptyOldBin(): void {
  const isOld = ({ deletedAt }: Level) =>
    deletedAt && Date.now() - deletedAt > DAYS_IN_THE_BIN * 864e5;
  const all = profile.levels.entries();
  const inPacks = all.flatMap(([, level]) => (isOld(level) ? [] : memberIds(level.tag)));
  const old = all.filter(([id, level]) => isOld(level) && !inPacks.includes(id));
  profile.commit(old.map(([id]) => profile.levels.removal(id)));
}
