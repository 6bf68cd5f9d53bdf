import type { en } from "./en.ts";

export const zh: typeof en = {
  nextName: "你的昵称（用于之后的成绩）",
  rename: "改名",
  noScores: "当前玩法还没有成绩。",
  noScoresLine: "吃上一口，第一名就是你的。",
  noWins: ["这里还没有成绩。", "达成目标，第一名就是你的。"],
  unranked: ["这种对局没有排行榜。", "单人大乱斗才有。"],
  allTables: "全部榜单",
  otherDays: "其他日子",
  showMore: "显示更多",
  date: (day) => `${day.getFullYear()}年${day.getMonth() + 1}月${day.getDate()}日`,
};
