// The settings, the wardrobe, and the player's data.
import { addFeature } from "../../core/model/index.ts";
import { settingsScreen } from "./screen.ts";
import styles from "./settings.css";
import { wordsFor } from "./words.ts";

addFeature({
  styles: [styles],
  screens: {
    settings: {
      title: (model) => wordsFor(model).title,
      content: settingsScreen,
      width: 52,
      icon: "settings",
      rendered(sheet, { note }, before) {
        if (note && note !== before?.note)
          sheet.querySelector(".note")?.scrollIntoView({ block: "nearest" });
      },
    },
  },
});
