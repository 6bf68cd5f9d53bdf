import type { en } from "./en.ts";

export const zh: typeof en = {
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
};
