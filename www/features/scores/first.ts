import { addFirstFeature, familyOf } from "../../core/model/index.ts";
import { nameField } from "./name-field.ts";

addFirstFeature({
  screens: { scores: { title: ({ texts }) => texts.first.scores.title, icon: "scores" } },

  resultPart(view, result) {
    const { model } = view;
    const { id, mode } = result;
    // Where a family has its own buttons, the name waits in the top five, so that nothing stands before them.
    const entry =
      id && !familyOf(mode).resultButtons?.(view, result) && model.profile.scores.get(id);
    const label = model.texts.first.scores.yourName;
    return entry && nameField(view, { id, name: entry.name, label }, view.focusBoard);
  },
});
