// The two games that are new each day: the daily board, and the quest.

import { addFeature } from "../../core/model/index.ts";
import { questScreen } from "./calendar.ts";
import styles from "./daily.css";
import { dailyFamily, questFamily } from "./families.ts";
import { wordsFor } from "./words.ts";

addFeature({
  styles: [styles],
  families: { daily: dailyFamily, quest: questFamily },
  screens: {
    quest: { title: (model) => wordsFor(model).title, content: questScreen, tab: "modes" },
  },
});
