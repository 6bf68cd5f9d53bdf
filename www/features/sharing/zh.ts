import { spaced } from "../../core/text/zh-grammar.ts";
import type { en } from "./en.ts";

export const zh = (): typeof en => ({
  raceLine: "和这局的影子比一比",
  raceRivalsLine: "同样的地图，同样的对手",
  watchLine: "看看是怎么玩的",
  dare: "你能超过我吗？",
  passedOn: "这是别人分享给我的一局",
  rival: (name, title) =>
    name
      ? `我${title && `在“${title}”`}挑战了${spaced(name)}`.trim()
      : `我挑战了${title ? `“${title}”` : "这一局"}`,
  replies: {
    won: (rival, own, ghost) => `${rival}，${own} 比 ${ghost}，赢了！`,
    lost: (rival, own, ghost) => `${rival}，${own} 比 ${ghost}，输了，下次再来！`,
    drawn: (rival, own, ghost) => `${rival}，${own} 比 ${ghost}，打平了！`,
    unranked: (rival, own, ghost) =>
      `${rival}，我的成绩是 ${own}，对手是 ${ghost}。玩法不同，不分胜负。`,
  },
  copied: "已复制。",
  outdated: "昵称已更新，请重新复制。",
  toRace: "好友打开链接就能挑战这一局，再把成绩发回来。",
  toWatch: "好友打开链接就能观看这一局。",
  forComments: "粘贴到评论区即可。",
  carries: (runs) => `链接还带上了榜上另外 ${runs} 人的成绩。`,
  selected: "浏览器不允许自动复制。内容已选中，请手动复制。",
  tooLong: "这个链接太长，多数聊天软件发不了，可以用邮件发，或放进文章里。",
  copy: "复制链接",
  send: "发给好友",
  embed: "放进我的博客",
  pictures: { poster: "海报", clip: "动图" },
  described: { poster: "这一局精彩瞬间的海报", clip: "这一局精彩片段的动图" },
  save: { poster: "保存海报", clip: "保存动图" },
  making: "正在生成…",
  noPicture: "生成失败。",
  pictureNote: "如果没有保存成功，请长按图片，或在图片上点右键。",
});
