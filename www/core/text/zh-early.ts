// What the element can show before its engine has come, or if that cannot start.
import type { enEarly } from "./en-early.ts";

export const zhEarly: typeof enEarly = {
  language: "zh",
  name: "贪吃蛇",
  close: "关闭",
  cannotStart: "游戏无法开始",
  playDefault: "玩经典模式",
  faults: {
    damaged: "链接或回放码不完整，也可能被改过。请让对方重发一次。",
    newer: "回放码来自比本页更新的版本。",
    "too-large": "回放码太大：超过 200 万个字符，或比任何真实的一局都长得多。",
    "no-wasm":
      "这个浏览器不支持 WebAssembly。iPhone、iPad 和 Mac 的“锁定模式”会关闭它，请把本网站排除在锁定模式之外；其他设备请开启它或使用新版浏览器。",
    blocked:
      "WebAssembly 无法启动。如果网站设置了内容安全策略，请在 script-src 中加入 'wasm-unsafe-eval'；否则请更新浏览器。",
  },
  parts: {
    title: "正在加载",
    note: "马上就好。",
    failed: "加载失败",
    advice: "请检查网络后重试。如果网站刚刚更新过，请刷新页面。游戏进度已经保存。",
    again: "重试",
    reload: "刷新页面",
  },
};
