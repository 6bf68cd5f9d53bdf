// What the menus offer for each setting. A stored value may be any of these, so none is ever removed.
import { LOOKS } from "../../engine/catalogue.ts";

export const THEMES = ["auto", "light", "dark", "contrast"] as const;

/** With `auto`, each mode wears its own. */
export const LOOK_CHOICES = ["auto", ...LOOKS] as const;

/** Each is offered once its achievement has been earned. */
export const EXTRA_SKINS = {
  melon: "chapter",
  koi: "ouroboros",
  porcelain: "gold",
  bee: "beetles",
  aurora: "journey",
  sovereign: "constellation",
} as const;
