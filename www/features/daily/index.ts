// The two games that are new each day: the quest, which has a door, and the daily board.

import { addFeature } from "../../core/model/index.ts";
import { countTry } from "./actions.ts";
import { calendar } from "./calendar.ts";
import styles from "./daily.css";
import { dailyFamily, questFamily } from "./families.ts";
import { questScreen } from "./screen.ts";
import { wordsFor } from "./words.ts";

declare module "../../core/model/screens.ts" {
  interface Screens {
    quest: unknown;
    /** How far it is turned from this month. */
    calendar: { monthsBack?: number };
  }
}

addFeature({
  styles: [styles],
  families: { daily: dailyFamily, quest: questFamily },
  screens: {
    quest: { title: ({ texts }) => texts.modes.quest, parent: () => "menu", content: questScreen },
    calendar: {
      title: (model) => wordsFor(model).calendar,
      parent: () => "quest",
      content: calendar,
    },
  },
  follow: countTry,
});
