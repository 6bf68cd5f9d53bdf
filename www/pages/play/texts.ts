const en = {
  title: "Tanchi · Snake",
  maker: "Make a level",
  remake: "Edit this level",
  embed: "Embed this game in your page",
  home: "More games",
};

const zh: typeof en = {
  title: "贪吃蛇 · Tanchi",
  maker: "自制关卡",
  remake: "改编这一关",
  embed: "把游戏嵌入你的网页",
  home: "更多玩法",
};

export const PAGE_TEXTS = { en, zh };
