import type { ReadonlyModel } from "../../core/model/index.ts";
import { type Achievement, EXTRA_SKINS, SKINS, type SkinName } from "../../engine/index.ts";
import { wordsFor } from "./words.ts";

const EARNED_BY: Partial<Record<SkinName, Achievement>> = EXTRA_SKINS;

export const skinName = (model: ReadonlyModel, skin: SkinName) => wordsFor(model).skins[skin];

export const skinFor = (achievement: Achievement) =>
  SKINS.find((skin) => EARNED_BY[skin] === achievement);

/** Most are everybody's, and the rest come with an achievement. */
export function hasSkin({ profile }: ReadonlyModel, skin: SkinName): boolean {
  const achievement = EARNED_BY[skin];
  return !achievement || !!profile.achievements.get(achievement);
}
