import type { en } from "./en.ts";

export const zh: typeof en = {
  moreModes: "更多经典玩法",
  ownSpeed: "这个模式的速度不能调。",
  ownBoard: "这个模式有自己的棋盘。",
  unfinished: "没玩完的游戏",
  continueGame: (name) => `继续：${name}`,
  aRace: (mode) => `${mode}（挑战）`,
  discard: (name) => `放弃：${name}`,
  sizes: "空地",
  rockLayouts: "石头",
  watchItPlay: "自动演示",
};
