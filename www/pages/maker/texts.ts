import { PACK_TEXTS } from "./words/packs.ts";
import { PUZZLE_TEXTS } from "./words/puzzles.ts";

const en = {
  puzzles: PUZZLE_TEXTS.en,
  packs: PACK_TEXTS.en,

  title: "Level maker",
  name: "The level’s title",
  namePrompt: "Name your level",
  untitled: "Untitled",
  steps: "Steps",
  tabs: { draw: "Draw", rules: "Rules", try: "Try it", share: "Share", levels: "Levels" },

  board: (cols: number, rows: number) => `The level’s board, ${cols} columns by ${rows} rows`,
  brush: "Brush",
  brushes: {
    rock: "Rock",
    food: "Food",
    ice: "Ice",
    portal: "Portal",
    spikes: "Spikes",
    box: "Box",
    exit: "Exit",
    snake: "Snake",
    floor: "Erase",
    move: "Move",
  },
  tips: {
    rock: "Tap or drag to lay rocks. Tap one again to take it away.",
    food: "Put food where it should be. Once it runs out, more falls by chance.",
    ice: "The snake cannot turn on ice.",
    portal: "Tap two cells to make a pair. Tap a portal to take it away.",
    spikes: "Spikes hold up a box, but a snake that falls on them loses.",
    box: "A box can be pushed and stood on. It must begin on something.",
    exit: "Tap to place an exit, and again to remove it. It opens once the foods to win are eaten.",
    snake: "Tap a cell for the head. Tap it again, or drag, to turn it.",
    floor: "Tap or drag to erase.",
    move: "Drag to move a zoomed board. Two fingers move and zoom it at any time.",
  },
  noMorePortals: "A level has at most three pairs of portals. Tap one to take it away.",
  shapesAndZoom: "Shape and view",
  shapes: { pen: "Pen", line: "Line", box: "Box", block: "Block" },
  zoomIn: "Zoom in",
  zoomOut: "Zoom out",
  symmetry: "Symmetry",
  symmetries: {
    none: "None",
    sideways: "Left, right",
    upright: "Top, bottom",
    both: "Four ways",
    turned: "Half turn",
  },
  clear: "Clear",
  mapText: "The map as text",
  legend:
    ". is floor, x a rock, f food, i ice, a b c pairs of portals, e an exit, and one of > < ^ v the head.",
  keys: "On the board, arrows move and Space paints; with Shift, arrows paint as they go. A line or a box takes Space at each end. Delete or a right click erases, 1 to 7 choose a brush, and + and − zoom.",
  cell: (row: number, column: number, thing: string) => `Row ${row}, column ${column}: ${thing}`,
  signs: {
    ".": "floor",
    x: "rock",
    f: "food",
    i: "ice",
    e: "exit",
    a: "first portal",
    b: "second portal",
    c: "third portal",
    "^": "head, facing up",
    ">": "head, facing right",
    v: "head, facing down",
    "<": "head, facing left",
  } as Record<string, string>,
  marked: "Marked as wrong",
  midStroke: "Space ends the shape",
  unplayable: (place: string, problem: string) => `Not playable yet${place}: ${problem}.`,

  eatAll: (foods: number) => `Win by eating the ${foods} that you drew`,
  scenery: "Scenery",
  sameFood: "Food falls in the same places each time",

  clearIt: "Clear your level, and your run becomes the ghost to beat.",
  playIt: "Play your level, and your score becomes the one to beat.",
  cleared: (time: string) => `Cleared in ${time}`,
  scored: (points: string) => `Your best: ${points}`,
  shareIt: "Set the challenge",
  carriesRun: "The link and the snippet carry that run, as the ghost to beat.",
  unproved: "Not cleared as it is now",
  unprovedNote: "You can share it already. Clear it first, and others can race you.",
  moreOnEmbed: "Colours, a frame and more on the Embed screen",

  converted: (mode: string) =>
    `That was a game of ${mode}. A level is Classic on the same board, and needs a run of its own.`,
  create: "New level",
  fromStage: "A stage of the journey",
  copyStage: "Start from it",
  yourLevels: "Your levels",
  noLevels: "None yet. A level is kept here from its first change.",
  remove: (name: string) => `Delete ${name}`,
  exportNote:
    "Levels stay in this browser. An export has them with your scores; import it in the game’s Settings.",
  bin: (days: number) => `Deleted in the last ${days} days`,
  refused: "This browser cannot save, so copy the level’s link before you leave.",
};

const zh: typeof en = {
  puzzles: PUZZLE_TEXTS.zh,
  packs: PACK_TEXTS.zh,

  title: "自制关卡",
  name: "关卡标题",
  namePrompt: "给关卡起个名字",
  untitled: "未命名",
  steps: "步骤",
  tabs: { draw: "绘制", rules: "规则", try: "试玩", share: "分享", levels: "关卡" },

  board: (cols, rows) => `关卡地图，${cols} 列 ${rows} 行`,
  brush: "画什么",
  brushes: {
    rock: "石头",
    food: "食物",
    ice: "冰面",
    portal: "传送门",
    spikes: "尖刺",
    box: "箱子",
    exit: "出口",
    snake: "蛇",
    floor: "橡皮",
    move: "移动",
  },
  tips: {
    rock: "点按或拖动来放石头，再点一下就拿走。",
    food: "点一下放食物。这些吃完后，新食物会随机出现。",
    ice: "蛇在冰面上不能转弯。",
    portal: "点两格就是一对传送门，再点一下就拿走。",
    spikes: "尖刺能托住箱子，但蛇落上去就失败了。",
    box: "箱子可以推，也可以踩，开局时不能悬空。",
    exit: "点一格放出口，再点一下去掉。吃够过关所需的食物，出口就会打开。",
    snake: "点一格放蛇头，再点一下或拖动可以转向。",
    floor: "点按或拖动来擦除。",
    move: "放大后拖动地图。也可以随时用两根手指移动和缩放。",
  },
  noMorePortals: "一个关卡最多三对传送门，点一下可以拿走。",
  shapesAndZoom: "形状和视图",
  shapes: { pen: "画笔", line: "直线", box: "方框", block: "实心块" },
  zoomIn: "放大",
  zoomOut: "缩小",
  symmetry: "对称",
  symmetries: {
    none: "不对称",
    sideways: "左右对称",
    upright: "上下对称",
    both: "上下左右",
    turned: "中心对称",
  },
  clear: "清空",
  mapText: "地图文本",
  legend:
    ". 是空地，x 是石头，f 是食物，i 是冰面，a b c 是成对的传送门，e 是出口，> < ^ v 之一是蛇头。",
  keys: "在地图上，方向键移动，空格键绘制；按住 Shift 可以边走边画。直线和方框要在两端各按一次空格键。Delete 键或右键擦除，1 到 7 切换画什么，+ 和 − 缩放。",
  cell: (row, column, thing) => `第 ${row} 行第 ${column} 列：${thing}`,
  signs: {
    ".": "空地",
    x: "石头",
    f: "食物",
    i: "冰面",
    e: "出口",
    a: "第一对传送门",
    b: "第二对传送门",
    c: "第三对传送门",
    "^": "蛇头，朝上",
    ">": "蛇头，朝右",
    v: "蛇头，朝下",
    "<": "蛇头，朝左",
  },
  marked: "这一格有问题",
  midStroke: "再按空格键完成",
  unplayable: (place, problem) => `还不能玩：${place && `${place}，`}${problem}。`,

  eatAll: (foods) => `吃光这 ${foods} 个就过关`,
  scenery: "场景",
  sameFood: "食物每次都出现在同样的位置",

  clearIt: "自己先过关，别人就能挑战你这一局。",
  playIt: "自己先玩一局，你的得分就是别人的目标。",
  cleared: (time) => `已过关，用时 ${time}`,
  scored: (points) => `你的最佳成绩：${points}`,
  shareIt: "发起挑战",
  carriesRun: "链接和嵌入代码都带着这一局，别人要和它的影子比。",
  unproved: "你还没通过这一关",
  unprovedNote: "不过关也能分享；过了关，别人还能挑战你的成绩。",
  moreOnEmbed: "去嵌入页面设置颜色、内嵌框架等",

  converted: (mode) => `这局原本是“${mode}”。做成关卡后地图不变，改按经典规则玩，需要重新过关。`,
  create: "新建关卡",
  fromStage: "闯关里的关卡",
  copyStage: "以此为模板",
  yourLevels: "我的关卡",
  noLevels: "还没有关卡。一动手画，就会自动保存在这里。",
  remove: (name) => `删除：${name}`,
  exportNote: "关卡保存在这个浏览器里，导出时会和成绩放在一起，可以在游戏的设置里导入。",
  bin: (days) => `最近 ${days} 天删除的关卡`,
  refused: "浏览器无法保存，离开前请先复制关卡链接。",
};

export const MAKER_TEXTS = { en, zh };

type Texts = typeof en;

function forPuzzles(texts: Texts): Texts {
  const { namePrompt, legend, keys, tips, signs, outline } = texts.puzzles;
  return {
    ...texts,
    namePrompt,
    legend,
    keys,
    tips: { ...texts.tips, ...tips },
    signs: { x: texts.signs.x ?? "", f: texts.signs.f ?? "", ...signs },
    shapes: { ...texts.shapes, box: outline },
  };
}

function forPacks(texts: Texts): Texts {
  const { name, namePrompt, tabs } = texts.packs;
  return { ...texts, name, namePrompt, tabs: { ...texts.tabs, ...tabs } };
}

/** While a puzzle or a pack is open, its words take the place of a level's. */
export const PUZZLE_MAKER_TEXTS = { en: forPuzzles(en), zh: forPuzzles(zh) };
export const PACK_MAKER_TEXTS = { en: forPacks(en), zh: forPacks(zh) };
