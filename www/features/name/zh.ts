import type { en } from "./en.ts";

export const zh = (): typeof en => ({ yourName: "昵称（选填）", nameless: "无名氏" });
