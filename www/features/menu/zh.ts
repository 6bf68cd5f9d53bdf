import type { en } from "./en.ts";

const SPEEDS = ["蜗牛", "乌龟", "鸭子", "兔子", "自行车", "汽车", "火车", "飞机", "火箭"];

export const zh = (): typeof en => ({
  lines: {
    classic: "越吃越长，直到占满全场。",
    digits: "吃 5 长 5 节",
    sprint: "分越高越快",
    blocks: "方格纸上的蛇",
    frogs: "池塘里捉青蛙",
    rush: "越吃越快",
    maze: "连闯十座迷宫",
    matrix: "点亮 39 盏灯",
    daily: "石头每天都换",
    duel: "看谁活到最后",
    arena: "限时比谁分高",
    journey: "四十关，从果园走到月宫。",
    puzzle: "吃光食物，再走到出口。",
    endless: "大地图自由转向，争当最长的蛇。",
    quest: "每天一关，比谁更快。",
  },
  speedLike: (level) => `${level} 档 · ${SPEEDS[level - 1]}`,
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
});
