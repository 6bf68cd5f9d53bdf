import { joined } from "../../core/text/index.ts";
import type { Packed } from "../../storage/moving/packing.ts";
import type { en } from "./en.ts";

const lacks = (what: string, { bests, days, packs }: Packed["leftOut"]) =>
  `${what}装不下你的 ${joined([bests && `${bests} 项纪录`, packs && `${packs} 个关卡包的进度`, days && `${days} 天较早的打卡和奖牌`], "、")}。`;

export const zh = (): typeof en => ({
  title: "迁移到其他设备",
  howTo: "用另一台设备扫码，或在那边打开链接。",
  figures: {
    stars: "星星",
    medals: "奖牌",
    streak: "最长连续打卡",
    achievements: "成就",
    bests: "纪录",
    settings: "设置",
  },
  qr: "链接的二维码",
  link: "迁移链接",
  copy: "复制链接",
  copied: "已复制。",
  qrLacks: (leftOut) => `${lacks("二维码", leftOut)}链接能装更多。`,
  linkLacks: (leftOut) => lacks("链接", leftOut),
  staysHere:
    "不含回放、其余名次、累计数据、未完的对局、好友榜、自制关卡和按键设置。想全部带走，请用“导出”。",
  paste: "粘贴链接",
  arrival: "导入进度",
  pasteHere: "在原来玩的地方打开设置，点“迁移到其他设备”，再把链接粘贴到这里。",
  question: "要合并到这里的进度吗？每项成绩只保留较好的一个。",
  takeSettings: "同时使用链接里的设置",
  merge: "合并",
  refusals: {
    foreign: "这不是迁移链接。请到设置的“迁移到其他设备”里复制。",
    cut: "链接不完整。请完整复制后粘贴到这里。",
    damaged: "链接已损坏。请重新复制后粘贴到这里。",
    newer: "这个链接来自更新的版本。请更新游戏后再打开。",
    tooLarge: "内容太长，不是迁移链接。",
  },
});
