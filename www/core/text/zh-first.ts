import type { enFirst } from "./en-first.ts";

export const zhFirst: typeof enFirst = {
  solo: {
    maze: "关卡",
    frogs: "青蛙",
    mazeReady: (stage) => `进入第 ${stage} 关`,
    best: "最高分",
    oldBest: "原纪录",
    fastest: "最快",
    ahead: "领先",
    behind: "落后",
    tied: "持平",
    splitAt: (foods) => `前 ${foods} 个`,
    timeLeft: "倒计时",
    splits: "分段用时",
    progress: {
      first: "来创下第一个纪录吧",
      bestYet: "正在创造纪录",
      best: {
        behind: (points) => `离最高分还差 ${points} 分`,
        level: "追平了最高分",
        ahead: (points) => `超过最高分 ${points} 分`,
      },
      target: {
        behind: (points) => `离目标还差 ${points} 分`,
        level: "追平了目标",
        ahead: (points) => `超过目标 ${points} 分`,
      },
    },
    toExit: "快去出口！",
    toGo: (foods) => `还差 ${foods} 个`,
    assistedGhost: "影子（自动演示）",
    runResult: (game, foods, time) => `贪吃蛇 ${game}：吃了 ${foods} 个，用时 ${time}`,
    modeResult: (game, score, time) => `贪吃蛇 ${game}：${score} 分，用时 ${time}`,
  },
  classic: { line: "越吃越长" },
  journey: { fresh: "共 40 关" },
  daily: {
    numbered: (day) => `第 ${day} 期`,
    medals: { 1: "铜牌", 2: "银牌", 3: "金牌" },
    streak: (days) => `连续打卡 ${days} 天`,
  },
  battle: { name: "对战", line: "和电脑、朋友比一比" },
  replays: { replay: "回放", reply: "发成绩" },
};
