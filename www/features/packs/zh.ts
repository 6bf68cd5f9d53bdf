import { spaced } from "../../core/text/zh-grammar.ts";
import type { en } from "./en.ts";

export const zh = (): typeof en => ({
  pack: "关卡包",
  place: (place, count) => `第 ${place} 关，共 ${count} 关`,
  next: "下一关",
  finish: "完成",
  hint: (key) => `按${spaced(key)}继续`,
  list: "选关",
  rules: "规则",
  done: "已过关",
  finished: "全部过关！",
  faults: {
    foreign: "这不是关卡包。请从“自制关卡”复制完整的链接。",
    cut: "关卡包不完整，请对方发送完整的链接。",
    damaged: "关卡包被改动过，请对方重新发送链接。",
    newer: "关卡包来自更新版本的贪吃蛇，本页打不开。",
    "too-large": "关卡包太大：最多 20 关，标题 80 个字，结语 300 个字，总共 120,000 个字符。",
  },
});
