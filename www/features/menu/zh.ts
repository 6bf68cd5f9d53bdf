import type { en } from "./en.ts";

const SPEEDS = ["蜗牛", "乌龟", "鸭子", "兔子", "自行车", "汽车", "火车", "飞机", "火箭"];

export const zh: typeof en = {
  lines: {
    classic: "越吃越长，直到占满全场。",
    digits: "吃到几，就长几节。",
    sprint: "每得 10 分提一次速。",
    blocks: "方格纸上的方块蛇。",
    frogs: "在大池塘里捉青蛙。",
    rush: "每吃一口，就快一点。",
    maze: "连闯十座迷宫。",
    matrix: "在小灯屏上长到 39 节。",
    daily: "石头每天换，比谁分高。",
    duel: "活到最后就算赢。",
    arena: "限时混战，比谁分高。",
    journey: "四十关，从果园走到月宫。",
    quest: "每天一关，大家同题比拼。",
  },
  speedLike: (level) => `${level}，像${SPEEDS[level - 1]}一样`,
  ownSpeed: "这个玩法不能调速度。",
  twists: "花样",
  watchItPlay: "看演示",
  briefing: "本局玩法",
  explained: (task) => `${task}。每次的开局和食物位置都一样。`,
  unfinished: "没玩完的游戏",
  noneUnfinished: "都玩完了。",
  continueGame: (name) => `继续：${name}`,
  aRace: (mode) => `${mode}（挑战）`,
  discard: (name) => `删除：${name}`,
};
