const en = {
  name: "Tanchi",
  title: "Tanchi · Snake",
  score: "Score",
  paused: "Paused",
  embed: "Embed this game in your page",
};

const zh: typeof en = {
  name: "贪吃蛇",
  title: "贪吃蛇 · Tanchi",
  score: "得分",
  paused: "已暂停",
  embed: "把游戏嵌入你的网页",
};

export const PAGE_TEXTS = { en, zh };
