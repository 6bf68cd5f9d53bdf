// The top fives, and the player's name on them.
import { addFeature, familyOf } from "../../core/model/index.ts";
import { nameField } from "./name-field.ts";
import styles from "./scores.css";
import { scoresScreen } from "./screen.ts";
import { wordsFor } from "./words.ts";

addFeature({
  styles: [styles],
  screens: {
    scores: {
      title: (model) => wordsFor(model).title,
      content: scoresScreen,
      width: 36,
      isFirstTab: true,
      icon: "scores",
      tab: "record",
    },
  },

  resultPart(view, result) {
    const { model } = view;
    const { id, mode } = result;
    // Where a family has its own buttons, the name waits in the top five, so that nothing stands before them.
    const entry =
      id && !familyOf(mode).resultButtons?.(view, result) && model.profile.scores.get(id);
    const label = wordsFor(model).yourName;
    return entry && nameField(view, { id, name: entry.name, label }, view.focusBoard);
  },
});
