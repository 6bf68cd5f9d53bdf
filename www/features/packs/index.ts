// `pack`: several levels or puzzles, played in order.
import { addFeature } from "../../core/model/index.ts";
import { adoptPack, followMember } from "./actions.ts";
import styles from "./packs.css";
import { caption, onward, onwardButtons, packScreen, titleOf } from "./views.ts";
import { wordsFor } from "./words.ts";

declare module "../../core/model/screens.ts" {
  interface Screens {
    pack: unknown;
  }
}

addFeature(
  {
    styles: [styles],
    screens: { pack: { title: titleOf, content: packScreen } },
    adoptPack,
    follow: followMember,
    caption,
    onward,
    onwardButtons,
    explainFault: (texts, { option, problem = "" }) =>
      option === "pack" && wordsFor(texts).faults[problem],
  },
  "puzzle",
);
