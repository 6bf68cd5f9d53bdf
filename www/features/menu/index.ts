// The menu of doors, what the doors' screens have in common, and the unfinished games.
import { addFeature } from "../../core/model/index.ts";
import { menuOf } from "../../core/queries/board.ts";
import choices from "../../ui/choices.css";
import fields from "../../ui/fields.css";
import { briefing } from "./briefing.ts";
import forms from "./forms.css";
import styles from "./menu.css";
import { menu } from "./menu.ts";
import { removeOvertaken } from "./overtaken.ts";
import { unfinishedList } from "./unfinished.ts";
import { wordsFor } from "./words.ts";

declare module "../../core/model/screens.ts" {
  interface Screens {
    unfinished: unknown;
  }
}

addFeature({
  styles: [fields, choices, forms, styles],
  screens: {
    menu: { title: ({ texts }) => texts.menu, content: menu, width: 46 },
    briefing: {
      title: (model) => wordsFor(model).briefing,
      parent: (model) => (menuOf(model) === "pack" ? "pack" : undefined),
      content: briefing,
    },
    unfinished: {
      title: (model) => wordsFor(model).unfinished,
      parent: () => "menu",
      content: unfinishedList,
    },
  },
  followRecords: removeOvertaken,
  followCodes: removeOvertaken,
});
