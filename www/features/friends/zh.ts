import type { en } from "./en.ts";

export const zh = (): typeof en => ({
  title: "好友榜",
  counted: (people) => `好友榜（${people} 人）`,
  led: (people, name, result) => `${people} 人上榜 · ${name} ${result} 领先`,
  standing: (place, of) => `好友榜第\xa0${place}\xa0名，共\xa0${of}\xa0人`,
  styles: { plain: "实时模式", turnByTurn: "单步模式", assisted: "用了自动演示" },
  apart: "单独排名",
  particulars: (foods, time, runs) =>
    `${time ? `用时 ${time}，` : ""}吃了 ${foods} 个${runs > 1 ? `，是 ${runs} 局里最好的一局` : ""}`,
  remove: "移除",
  restore: (runs) => `恢复已移除的 ${runs} 条成绩`,
  howTo:
    "把一局分享出去，再打开好友发回的链接，或把整段聊天记录粘贴到这里，就能按每人的最好成绩排名。",
  proof:
    "每条成绩都在本机重放核对过：照这些操作玩同一局，确实是这个成绩。但无法证明是谁玩的、试了多少次，以及有没有借助程序。",
  noProof: "无尽模式的链接里只有结果，无法核对。这张榜单全凭大家自觉。",
  tables: "我的榜单",
  otherTables: "其他榜单",
  date: (date) => `${date.getMonth() + 1}月${date.getDate()}日`,
  showMore: "显示更多",
  paste: "粘贴聊天记录",
  add: "添加",
  csv: "导出表格",
  columns: ["名次", "昵称", "得分", "食物数", "用时（秒）", "是否通关", "方式", "链接"],
  outcomes: { won: "是", other: "否" },
  passOn: "转发榜单",
  work: {
    pasting: "复制整段聊天记录，粘贴到这里。只保存其中的成绩。",
    csv: "如果没有保存成功，请复制下面的文字，另存为 CSV 文件。",
  },
  reading: "正在核对成绩…",
  noLinks: "这段文字里没有贪吃蛇的成绩链接。",
  tooLarge: (characters, runs) => `内容超过 ${characters} 个字符或 ${runs} 条成绩，请分几次粘贴。`,
  report: {
    added: (runs) => `新增 ${runs} 条成绩。`,
    known: (runs) => `${runs} 条之前已经添加过。`,
    other: (runs) => `${runs} 条不是同一局，未计入。`,
    damaged: (runs) => `${runs} 条已损坏或来自更新的版本，未计入。`,
    tooLong: (runs) => `${runs} 条太长，无法在这里核对，可以直接打开链接。`,
  },
  elsewhere: "打开那一局的榜单",
  replies: (people) => (people > 1 ? `排行榜（${people} 人）` : "排行榜"),
  showAll: "查看全部",
  vacant: "玩一局，把成绩发到评论区",
  faults: {
    badSelector: (typed) =>
      `“replies”不能是“${typed}”，应为评论区的 CSS 选择器，例如 .comment-content。`,
    unproved: (_typed) => "无尽模式的成绩无法核对，谁都能编，所以“replies”不为它排名。",
    noGame: (_typed) =>
      "“replies”要求每位读者玩同一局单人游戏：请设置挑战、随机种子、关卡或每日挑战。",
  },
});
