const en = {
  create: "New puzzle",
  kind: "Puzzle",
  namePrompt: "Name your puzzle",
  /** A box is a piece here. */
  outline: "Outline",
  tips: {
    exit: "Tap where the exit should be. There is only one.",
    rock: "Rock holds up whatever lies on it. Tap one again to take it away.",
    food: "Food hangs where it is, and can be climbed on. All of it must be eaten.",
    snake: "Drag from tail to head. Or tap beside the head to grow, and on the snake to shorten.",
  },
  legend:
    ". is air, x rock, f food, s spikes, o a box, e the exit, h the head, and > < ^ v the body, pointing towards the head.",
  keys: "On the board, arrows move and Space paints; with Shift, arrows paint as they go, or lay the snake from tail to head. A line or an outline takes Space at each end. Delete or a right click erases, 1 to 7 choose a brush, and + and − zoom.",
  signs: {
    ".": "air",
    s: "spikes",
    o: "box",
    e: "exit",
    h: "head",
    "^": "body, leading up",
    ">": "body, leading right",
    v: "body, leading down",
    "<": "body, leading left",
  } as Record<string, string>,

  solving: "Looking for a solution…",
  stopped: "Not checked",
  solved: (moves: number) =>
    moves === 1 ? "Can be solved in 1 move" : `Can be solved in ${moves} moves, and no fewer`,
  unsolvable: "Cannot be solved",
  gaveUp: (positions: number) =>
    `Gave up after about ${positions.toLocaleString("en")} positions. It may still have a solution.`,
  stop: "Stop",
  resume: "Check",
  solution: "A shortest solution",

  rulesTitle: "How puzzles work",
  rules: [
    "The board is seen from the side. Eat every food, then put the head on the exit.",
    "The snake falls unless some part of it rests on rock, food, or a box that is held up.",
    "Falling on spikes, or off the board, loses.",
    "Boxes can be pushed, and they fall too. Spikes hold them up.",
    "Nothing may be falling when the puzzle begins.",
  ],
  keepsSecret: "The link and the snippet carry only the board, and never a solution.",
  sharedUnsolvable: "You can share it, but nobody will be able to finish it.",
};

const zh: typeof en = {
  create: "新建谜题",
  kind: "谜题",
  namePrompt: "给谜题起个名字",
  outline: "方框",
  tips: {
    exit: "点一格放出口，出口只有一个。",
    rock: "石头能托住上面的东西，再点一下就拿走。",
    food: "食物悬在原地，可以踩着往上爬。要全部吃完才能过关。",
    snake: "从蛇尾拖到蛇头。也可以点蛇头旁边来加长，点蛇身来缩短。",
  },
  legend:
    ". 是空气，x 是石头，f 是食物，s 是尖刺，o 是箱子，e 是出口，h 是蛇头，> < ^ v 是蛇身，指向蛇头那一侧。",
  keys: "在地图上，方向键移动，空格键绘制；按住 Shift 可以边走边画，或从蛇尾画到蛇头。直线和方框要在两端各按一次空格键。Delete 键或右键擦除，1 到 7 切换画什么，+ 和 − 缩放。",
  signs: {
    ".": "空气",
    s: "尖刺",
    o: "箱子",
    e: "出口",
    h: "蛇头",
    "^": "蛇身，往上连",
    ">": "蛇身，往右连",
    v: "蛇身，往下连",
    "<": "蛇身，往左连",
  },

  solving: "正在寻找解法…",
  stopped: "还没有检查",
  solved: (moves) => `有解，最少 ${moves} 步`,
  unsolvable: "无解",
  gaveUp: (positions) => `试了约 ${positions / 1e4} 万种局面后放弃了，它仍可能有解。`,
  stop: "停止",
  resume: "检查",
  solution: "一种最短的解法",

  rulesTitle: "谜题的规则",
  rules: [
    "地图是从侧面看的。吃光所有食物，再让蛇头到达出口。",
    "只要蛇有一节搭在石头、食物或放稳的箱子上，就不会掉下去。",
    "落到尖刺上，或掉出地图，就失败了。",
    "箱子可以推，也会下落；尖刺能托住箱子。",
    "开局时不能有悬空的蛇或箱子。",
  ],
  keepsSecret: "链接和嵌入代码里只有地图，不会泄露解法。",
  sharedUnsolvable: "仍然可以分享，但谁也解不开它。",
};

export const PUZZLE_TEXTS = { en, zh };
