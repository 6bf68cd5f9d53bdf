import type { en } from "./en.ts";

export const zh = (): typeof en => ({
  sizes: "空地",
  rockLayouts: "有石头",
  kidsLine: "走得慢，怎么撞都不会输。",
});
