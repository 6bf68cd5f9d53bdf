import { enter } from "../../core/actions/games.ts";
import { addFirstFeature } from "../../core/model/index.ts";
import { toBoard } from "../../core/views/panels.ts";
import { button } from "../../ui/index.ts";
import styles from "./shortcut.css";

addFirstFeature({
  styles: [styles],

  offer: (view) => ({
    subject: { mode: "arena" },
    mode: "arena",
    title: view.model.texts.modes.arena[0],
    line: view.model.texts.first.multiplayer.arenaLine,
    act: toBoard(view, enter, "arena"),
  }),

  shortcut: (view, { scoreboard, rating }) =>
    !scoreboard &&
    !rating &&
    button(view.model.texts.first.multiplayer.enterArena, toBoard(view, enter, "arena"), {
      icon: "people",
      look: "to-arena",
    }),
});
