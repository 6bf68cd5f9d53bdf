// Which skins the player has, and how near they are to the others.

import type { ReadonlyModel } from "../../core/model/index.ts";
import { SKINS, type SkinName, unlockOf } from "../../engine/index.ts";
import { wordsFor as achievementWords } from "../achievements/words.ts";
import { longestStreak } from "../daily/record.ts";
import { starsIn } from "../journey/progress.ts";
import { wordsFor } from "./words.ts";

export interface Lock {
  skin: SkinName;
  task: string;
  /** How far the player has come, where that can be counted. */
  progress?: [done: number, needed: number];
}

/** The skins that the player has yet to earn. Those that can be counted come first, the nearest at the top. */
export function locks(model: ReadonlyModel): Lock[] {
  const [words, won, days] = [wordsFor(model), starsIn(model), longestStreak(model)];
  const lockOf = (skin: SkinName): Lock | [] => {
    const { achievement, stars = 0, streak = 0 } = unlockOf(skin);
    if (won < stars) return { skin, task: words.winStars(stars), progress: [won, stars] };
    if (days < streak) return { skin, task: words.keepStreak(streak), progress: [days, streak] };
    if (!achievement || model.profile.achievements.get(achievement)) return [];
    return { skin, task: achievementWords(model).achievements[achievement][1] };
  };
  const toGo = ({ progress: [done, needed] = [0, 1000] }: Lock) => needed - done;
  return SKINS.flatMap(lockOf).sort((a, b) => toGo(a) - toGo(b));
}
