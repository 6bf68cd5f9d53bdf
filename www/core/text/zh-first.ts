import type { enFirst } from "./en-first.ts";

export const zhFirst: typeof enFirst = {
  solo: {
    maze: "关卡",
    frogs: "青蛙",
    mazeReady: (stage) => `进入第 ${stage} 关`,
    best: "最高",
    oldBest: "原纪录",
    fastest: "最快",
    gap: "差距",
    timeLeft: "剩余",
    splits: "分段用时",
    progress: {
      first: "来创下第一个纪录吧",
      bestYet: "这是你目前的最高分",
      best: {
        behind: (points) => `离最高分还差 ${points} 分`,
        level: "追平了最高分",
        ahead: (points) => `超过最高分 ${points} 分`,
      },
      ghost: {
        behind: (points) => `离对手的成绩还差 ${points} 分`,
        level: "追平了对手的成绩",
        ahead: (points) => `超过对手的成绩 ${points} 分`,
      },
    },
    toGo: (foods) => `还差 ${foods} 个`,
    assistedGhost: "自动驾驶的影子",
    runResult: (game, foods, time) => `贪吃蛇${game}：吃了 ${foods} 个，用时 ${time}`,
    modeResult: (game, score, time) => `贪吃蛇${game}：${score} 分，用时 ${time}`,
  },
  journey: { fresh: "一共四十关" },
  daily: {
    today: "今日任务",
    fresh: "每天都不同",
    medals: { 1: "铜牌", 2: "银牌", 3: "金牌" },
    streak: (days) => `已连续 ${days} 天`,
  },
  multiplayer: { arenaLine: "和五条蛇抢吃的", enterArena: "进入大乱斗" },
  twists: { offer: "加点花样", offerLine: "改改规则，混着玩" },
  replays: { replay: "回放" },
  scores: { title: "排行榜", yourName: "你的昵称（可不填）", nameless: "无名氏" },
  menu: { title: "模式" },
  settings: { title: "设置" },
  help: { title: "帮助" },
};
