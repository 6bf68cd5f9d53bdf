import type { en } from "./en.ts";

export const zh: typeof en = { yourName: "你的昵称（可不填）", nameless: "未署名" };
