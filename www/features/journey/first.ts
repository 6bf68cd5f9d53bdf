import { enter } from "../../core/actions/games.ts";
import { addFirstFeature } from "../../core/model/index.ts";
import { toBoard } from "../../core/views/panels.ts";
import { journeyLine, stageToPlay } from "./progress.ts";

addFirstFeature({
  offer(view, game) {
    const { model } = view;
    if (game?.mode === "journey") return undefined;
    return {
      subject: { stage: stageToPlay(model) },
      mode: "journey",
      title: model.texts.modes.journey[0],
      line: journeyLine(model),
      act: toBoard(view, enter, "journey"),
    };
  },
});
