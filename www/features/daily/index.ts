// The two games that are new each day: the daily board, and the quest.

import { addFeature } from "../../core/model/index.ts";
import { toBoard } from "../../core/views/panels.ts";
import { localDate } from "../../storage/profile.ts";
import { picture } from "../../ui/index.ts";
import { playQuest } from "./actions.ts";
import { questScreen } from "./calendar.ts";
import styles from "./daily.css";
import { questLine } from "./days.ts";
import { dailyFamily, questFamily } from "./families.ts";
import { wordsFor } from "./words.ts";

addFeature({
  styles: [styles],
  families: { daily: dailyFamily, quest: questFamily },
  screens: {
    quest: { title: (model) => wordsFor(model).title, content: questScreen, tab: "modes" },
  },

  offer(view, { game }) {
    const { model } = view;
    // A page that fixes the date has no game of today.
    if (model.chosen.page?.date || (game.mode === "quest" && game.date === localDate()))
      return undefined;
    return {
      image: picture({ mode: "quest" }, model.style("quest")),
      title: wordsFor(model).today,
      line: questLine(model),
      act: toBoard(view, playQuest),
    };
  },
});
