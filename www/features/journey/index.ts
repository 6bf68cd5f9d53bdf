// The forty stages.
import { addFeature } from "../../core/model/index.ts";
import { toBoard } from "../../core/views/panels.ts";
import { picture } from "../../ui/index.ts";
import { playStage } from "./actions.ts";
import { journeyFamily } from "./family.ts";
import styles from "./journey.css";
import { journeyMap, showCurrentStage } from "./map.ts";
import { journeyLine } from "./names.ts";
import { stageToPlay } from "./progress.ts";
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

  offer(view, { game }) {
    const { model } = view;
    if (game.mode === "journey") return undefined;
    return {
      image: picture({ stage: stageToPlay(model) }, model.style("journey")),
      title: model.texts.modes.journey[0],
      line: journeyLine(model),
      act: toBoard(view, playStage),
    };
  },
});
