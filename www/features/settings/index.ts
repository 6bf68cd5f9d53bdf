// The settings, the wardrobe, and the player's data.
import { addFeature } from "../../core/model/index.ts";
import { settingsScreen } from "./screen.ts";
import styles from "./settings.css";

addFeature({
  styles: [styles],
  screens: {
    settings: {
      content: settingsScreen,
      width: 52,
      rendered(sheet, { note }, before) {
        if (note && note !== before?.note)
          sheet.querySelector(".note")?.scrollIntoView({ block: "nearest" });
      },
    },
  },
});
