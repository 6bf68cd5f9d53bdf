import type { en } from "./en.ts";

export const zh = (): typeof en => ({
  title: "最佳成绩",
  nextName: "你的昵称",
  rename: "改名",
  noScores: "当前玩法还没有成绩。",
  noScoresLine: "吃上一口，第一名就是你的。",
  noWins: ["这里还没有成绩。", "达成目标，第一名就是你的。"],
  unranked: ["这种对局不记成绩。", "一个人玩大乱斗才会记。"],
  allTables: "其他玩法的成绩",
  otherDays: "往期",
  showMore: "显示更多",
  date: (day) => `${day.getFullYear()}年${day.getMonth() + 1}月${day.getDate()}日`,
});
