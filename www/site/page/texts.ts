const en = {
  title: "Tanchi · Snake",
  embed: "Embed this game in your page",
};

const zh: typeof en = {
  title: "贪吃蛇 · Tanchi",
  embed: "把游戏嵌入你的网页",
};

export const PAGE_TEXTS = { en, zh };
