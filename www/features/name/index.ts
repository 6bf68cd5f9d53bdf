// The name's field, for the features of other scripts.
import { addFeature } from "../../core/model/index.ts";
import { nameField } from "./field.ts";

addFeature({
  nameField(view, label, onEnter) {
    const name = view.model.settings.get("name") ?? "";
    return nameField(view, { id: undefined, name, label, placeholder: label }, onEnter);
  },
});
