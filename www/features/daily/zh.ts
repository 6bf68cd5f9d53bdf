import type { en } from "./en.ts";

export const zh = (): typeof en => ({
  of: (day) => `每日挑战 ${day}`,
  forAll: "今天大家玩的都是这一关",
  tries: (tries) => `试了 ${tries} 次`,
  tryNumber: (number) => `第 ${number} 次挑战`,
  tomorrow: (twist, surprises) => `明天：${twist} + ${surprises} 种神秘花样`,
  pace: "各段速度",
  stretches: { gold: "飞快", silver: "平稳", bronze: "偏慢", crash: "失手", unreached: "没走到" },
  won: "挑战成功！",
  note: "补玩往期也能拿奖牌，但不算打卡。",
  calendar: "往期",
  month: (day) => `${day.getFullYear()}年${day.getMonth() + 1}月`,
  weekdays: ["一", "二", "三", "四", "五", "六", "日"],
  earlier: "上个月",
  later: "下个月",
  onTime: "已打卡",
  shared: (day) => `贪吃蛇每日挑战 ${day}`,
  dailyResult: (date, score, time, days) =>
    `贪吃蛇乱石阵 ${date}：${score} 分，用时 ${time}${days ? `，连续打卡 ${days} 天` : ""}`,
  medalCount: (medals) => `${medals} 枚奖牌`,
});
