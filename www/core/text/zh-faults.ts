// What is said of an option or a map that is wrong.
import type { enFaults } from "./en-faults.ts";

export const zhFaults: typeof enFaults = {
  backToGame: "返回游戏",
  aDate: "日期，如 2027-01-05",
  anAddress: " http 或 https 网址",
  badOption: (name, typed, allowed) => `“${name}”不能是“${typed}”，必须是${allowed}。`,
  wholeNumber: (min, max) => ` ${min} 到 ${max} 的整数`,
  oneOf: (values) => `以下之一：${values.join("、")}`,
  wrongSeats: (mode, min, max) =>
    `“${mode}”需要 ${min} 到 ${max} 条蛇，“players”和“rivals”加起来必须在这个范围内。`,
  tooSmall: (wrong) => `${wrong}场地再小就容不下几条蛇了。`,
  badMap: (place, problem) =>
    `地图${place}有误：${problem}。地图里 . 是空地，# 或 x 是石头，f 是食物，i 是冰面，a b c 是传送门，e 是出口，> < ^ v 之一是蛇头。`,
  mapPlace: (row, column) => `第 ${row} 行第 ${column} 列`,
  strangeSign: (sign) => `不认识“${sign}”`,
  mapProblems: {
    "too-long": "地图最多 65536 个字符",
    spaces: "空格不算空地，空地请用 . 表示",
    unpaired: "传送门 a、b、c 必须各占两格，或者不用",
    "many-exits": "地图最多九个出口",
    uneven: "每一行必须和第一行一样长",
    size: "地图的长和宽必须是 4 到 64 格",
    "no-head": "没有蛇头",
    "second-head": "地图只能有一个蛇头",
    "no-room-behind": "蛇头后面的两格必须是空地",
    unreachable: "蛇到不了这一格",
    "no-room-for-food": "必须留一格空地放食物",
  },
};
