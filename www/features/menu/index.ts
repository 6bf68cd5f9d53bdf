// The menu in which a mode and its options are chosen, and unfinished games are found.
import { addFeature } from "../../core/model/index.ts";
import styles from "./menu.css";
import { modePicker } from "./menu.ts";
import { wordsFor } from "./words.ts";

addFeature({
  styles: [styles],
  screens: {
    modes: {
      title: (model) => wordsFor(model).title,
      content: modePicker,
      width: 52,
      isFirstTab: true,
      tab: "twists",
    },
  },
});
