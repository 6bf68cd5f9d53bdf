import type { en } from "./en.ts";

export const zh = (): typeof en => ({
  race: "扫码和我比一局",
  raceThis: "扫码挑战这一局",
  watch: "扫码看回放",
  dare: "你能超过吗？",
  invitation: "来一局吗？",
  points: () => "分",
  moves: () => "步解开",
  eaten: "个",
  toEat: (foods) => `吃完\xa0${foods}\xa0个`,
  topScore: "最高分",
  place: (place, snakes) => `${snakes} 条蛇中第 ${place} 名`,
});
