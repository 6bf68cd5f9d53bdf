// The top fives.
import { addFeature } from "../../core/model/index.ts";
import { menuOf } from "../../core/queries/board.ts";
import styles from "./scores.css";
import { scoresScreen } from "./screen.ts";
import { wordsFor } from "./words.ts";

addFeature({
  styles: [styles],
  screens: {
    scores: {
      title: (model) => wordsFor(model).title,
      icon: "scores",
      parent: menuOf,
      content: scoresScreen,
      width: 36,
      isFirstTab: true,
      tab: "record",
    },
  },
});
