// The forty stages.
import { addFeature } from "../../core/model/index.ts";
import { journeyFamily } from "./family.ts";
import styles from "./journey.css";
import { journeyMap, showCurrentStage } from "./map.ts";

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
      title: ({ texts }) => texts.modes.journey,
      content: journeyMap,
      width: 52,
      parent: () => "menu",
      rendered: showCurrentStage,
    },
  },
});
