const en = {
  loading: "Loading Snake",
  failed: "This Snake game could not load. Check your connection.",
  tryAgain: "Try again",
};

const zh: typeof en = {
  loading: "正在加载贪吃蛇",
  failed: "贪吃蛇加载失败，请检查网络。",
  tryAgain: "重试",
};

export const PLACEHOLDER_TEXTS = { en, zh };
