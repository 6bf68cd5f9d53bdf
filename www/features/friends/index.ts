// Tables of friends: all the runs of one game that have reached the player, checked and ranked.

import { addFeature } from "../../core/model/index.ts";
import { button } from "../../ui/index.ts";
import { opensTable } from "./buttons.ts";
import { followComments } from "./comments.ts";
import { enterLinks, enterResult, readTableEarly } from "./entering.ts";
import styles from "./friends.css";
import { postTable } from "./post-table.ts";
import { friendsScreen } from "./screen.ts";
import { wordsFor } from "./words.ts";

addFeature({
  styles: [styles],
  screens: {
    friends: {
      title: (model) => wordsFor(model).title,
      content: friendsScreen,
      parent: ({ screen }) => (screen?.name === "friends" ? screen.from : undefined),
      width: 36,
      rendered(sheet, { start, work }, before) {
        if (start !== before?.start) sheet.querySelector(".body")?.scrollTo(0, 0);
        if (work && work !== before?.work) sheet.querySelector("textarea")?.focus();
      },
    },
  },
  follow(model, change) {
    enterLinks(model, change);
    readTableEarly(model, change);
  },
  finish: enterResult,
  reward: (texts, { standing }) =>
    standing && wordsFor(texts).standing(standing.place, standing.of),
  resultPart: (view, { standing }) =>
    standing &&
    button(
      wordsFor(view.model).standing(standing.place, standing.of),
      opensTable(view, standing.start),
      { icon: "people", look: "link" },
    ),
  around: postTable,
  presented: followComments,
});
