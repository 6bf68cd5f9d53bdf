import { named, WAYS } from "../../core/text/zh-grammar.ts";
import type { en } from "./en.ts";

export const zh = (): typeof en => ({
  away: (way, cells) => `${WAYS[way]}方 ${cells} 格`,
  lies: (thing, legs) => `${thing}在${legs.join("、")}`,
  facing: (way) => `蛇头朝${WAYS[way]}`,
  headOf: (name) => `${named(name)}的头`,
  neighbour: (place, way, isShorter) =>
    `${place}，正向${WAYS[way]}走，${isShorter ? "比你短" : "不比你短"}`,
  caught: (points) => `捉到甲虫，得 ${points} 分`,
  openSides: (ways) => `它的${ways.map((way) => `${WAYS[way]}面`).join("、")}没有壳`,
  flies: (ways) => `它正往${ways.map((way) => WAYS[way]).join("")}方飞`,
  pointing: (way) => `，指向${WAYS[way]}方`,
  stepsLeft: (steps) => `，还剩 ${steps} 步`,
  forMirror: (danger) => `分身要当心：${danger}`,
  exitOpens: "出口开了",
  shut: (foods) => `，再吃 ${foods} 个才开`,
  forced: (way) => `无论按哪个键，下一步都向${WAYS[way]}`,
  things: {
    food: "食物",
    wall: "墙",
    rock: "石头",
    exit: "出口",
    self: "蛇身",
    rival: "别的蛇",
  },
});
