import type { en } from "./en.ts";

export const zh = (): typeof en => ({ name: "怀旧", line: "八款老游戏" });
