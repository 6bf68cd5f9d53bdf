// The player's levels in the profile.
import { OPTION_NAMES } from "../../engine/index.ts";
import { readSketch } from "../../engine/maker.ts";
import { type Level, profile } from "../../storage/profile.ts";
import { isSame, pick, presentationOf, type Tag } from "../editor/tag.ts";

export const DAYS_IN_THE_BIN = 30;

/** An imported file may hold a map that no grid can show. It stays in storage. */
export function isDrawable({ tag }: Level): boolean {
  try {
    return readSketch(tag.map ?? "") === tag.map;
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

/** The stored level with that title, map and rules. */
export function levelLike(level: Tag): [id: string, level: Level] | undefined {
  const essence = (tag: Tag) => ({ ...pick(tag, OPTION_NAMES), label: presentationOf(tag).label });
  const alike = profile.levels
    .entries()
    .filter(([, { tag }]) => tag.map === level.map && isSame(essence(tag), essence(level)));
  return alike.find(([, { deletedAt }]) => !deletedAt) ?? alike[0];
}

export function storeLevel(id: string, tag: Tag): void {
  profile.commit([profile.levels.write(id, { at: Date.now(), tag })]);
}

export function emptyOldBin(): void {
  const isOld = ({ deletedAt }: Level) =>
    deletedAt && Date.now() - deletedAt > DAYS_IN_THE_BIN * 864e5;
  const old = profile.levels.entries().filter(([, level]) => isOld(level));
  profile.commit(old.map(([id]) => profile.levels.removal(id)));
}
