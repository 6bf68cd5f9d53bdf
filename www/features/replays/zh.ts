import { spaced } from "../../core/text/zh-grammar.ts";
import type { en } from "./en.ts";

export const zh = (): typeof en => ({
  scored: (name, score) => `${spaced(name)}得了\xa0${score}\xa0分`.trim(),
  ranIn: (name, foods, time) => `${spaced(name)}用\xa0${time} 吃了\xa0${foods}\xa0个`.trim(),
  someone: "有人",
  position: "步数",
  stepBack: "后退一步",
  stepOn: "前进一步",
  closeReplay: "关闭回放",
  takeOver: "我来接手",
  joinIn: "我也来",
  take: "我来挑战",
});
