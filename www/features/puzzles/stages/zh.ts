import type { enStages } from "./en.ts";

export const zhStages: typeof enStages = {
  chapters: ["一", "二", "三", "四", "五"],
  names: ["一"],
  tips: {},
};
