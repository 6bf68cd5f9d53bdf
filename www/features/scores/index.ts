// The top fives, and the player's name on them.
import { addFeature } from "../../core/model/index.ts";
import styles from "./scores.css";
import { scoresScreen } from "./screen.ts";

addFeature({
  styles: [styles],
  screens: {
    scores: {
      content: scoresScreen,
      width: 36,
      isFirstTab: true,
      tab: "record",
    },
  },
});
