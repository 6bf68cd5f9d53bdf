// The menu in which a mode and its options are chosen, and unfinished games are found.
import { addFeature } from "../../core/model/index.ts";
import choices from "../../ui/choices.css";
import forms from "./forms.css";
import styles from "./menu.css";
import { modePicker } from "./menu.ts";

addFeature({
  styles: [choices, forms, styles],
  screens: {
    modes: {
      content: modePicker,
      width: 52,
      isFirstTab: true,
      tab: "twists",
    },
  },
});
