import { enter } from "../../core/actions/games.ts";
import { addFirstFeature } from "../../core/model/index.ts";
import { toBoard } from "../../core/views/panels.ts";
import { localDate } from "../../storage/profile.ts";
import { questLine } from "./days.ts";

addFirstFeature({
  offer(view, game) {
    const { model } = view;
    // A page that fixes the date has no game of today.
    if (model.chosen.page?.date || (game?.mode === "quest" && game.date === localDate()))
      return undefined;
    return {
      subject: { mode: "quest" },
      mode: "quest",
      title: model.texts.first.daily.today,
      line: questLine(model),
      act: toBoard(view, enter, "quest"),
    };
  },
});
