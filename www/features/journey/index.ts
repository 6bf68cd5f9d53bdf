// The forty stages.
import { addFeature } from "../../core/model/index.ts";
import { endingScreen } from "./ending.ts";
import { journeyFamily } from "./family.ts";
import styles from "./journey.css";
import mapStyles from "./map.css";
import { journeyMap, showCurrentStage } from "./map.ts";
import { wordsFor } from "./words.ts";

declare module "../../core/model/screens.ts" {
  interface Screens {
    journey: unknown;
    ending: unknown;
  }
}

addFeature({
  styles: [styles, mapStyles],
  families: { journey: journeyFamily },
  screens: {
    journey: {
      title: ({ texts }) => texts.modes.journey,
      content: journeyMap,
      width: 52,
      parent: () => "menu",
      rendered: showCurrentStage,
    },
    ending: {
      title: (model) => wordsFor(model).end,
      content: endingScreen,
      parent: () => "journey",
    },
  },
});
