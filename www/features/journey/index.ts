// The forty stages.
import { addFeature } from "../../core/model/index.ts";
import { journeyFamily } from "./family.ts";
import styles from "./journey.css";
import { journeyMap, showCurrentStage } from "./map.ts";
import { wordsFor } from "./words.ts";

declare module "../../core/model/screens.ts" {
  interface Screens {
    journey: unknown;
  }
}

addFeature({
  styles: [styles],
  families: { journey: journeyFamily },
  screens: {
    journey: {
      title: (model) => wordsFor(model).title,
      content: journeyMap,
      width: 52,
      tab: "modes",
      rendered: showCurrentStage,
    },
  },
});
