// What the menus offer for each setting. A stored value may be any of these, so none is ever removed.
import { LOOKS } from "../../engine/catalogue.ts";

export const THEMES = ["auto", "light", "dark", "contrast"] as const;

/** With `auto`, each mode wears its own. */
export const LOOK_CHOICES = ["auto", ...LOOKS] as const;
