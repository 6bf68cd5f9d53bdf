import type { en } from "./en.ts";

export const zh: typeof en = {
  title: "任务",
  play: "开始今日任务",
  of: (date) => `${date} 的任务`,
  won: "任务完成！",
  note: "所有人玩的都是同一局。以前的任务也能拿奖牌，但补不了连续天数。",
  calendar: "日历",
  month: (day) => `${day.getFullYear()}年${day.getMonth() + 1}月`,
  weekdays: ["一", "二", "三", "四", "五", "六", "日"],
  earlier: "上个月",
  later: "下个月",
  onTime: "当天玩过",
  shared: (date) => `贪吃蛇任务 ${date}`,
  dailyResult: (date, score, time, days) =>
    `贪吃蛇每日挑战 ${date}：${score} 分，用时 ${time}${days ? `，已连续 ${days} 天` : ""}`,
  medalCount: (medals) => `${medals} 枚奖牌`,
};
