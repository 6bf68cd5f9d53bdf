import type { en } from "./en.ts";

export const zh = (): typeof en => ({
  names: { prompt: "安装", homeScreen: "添加到主屏幕" },
  offers: { prompt: "安装贪吃蛇，一点就能玩", homeScreen: "添加到主屏幕，保住进度" },
  why: "在 Safari 里七天不玩，进度就会被清空；添加到主屏幕就不会。",
  steps: [
    "点下面的“复制链接”。",
    "在 Safari 的“共享”菜单里选“添加到主屏幕”。",
    "从主屏幕打开游戏，在设置里点“粘贴链接”。",
  ],
});
