// The door of the older modes, and the colours that go with their looks.
import { addFeature, type View } from "../../core/model/index.ts";
import type { Mode } from "../../engine/index.ts";
import { html, INK, illustration } from "../../ui/index.ts";
import { doorButtons, modeButtons, speedChoice } from "../menu/door.ts";
import styles from "./retro.css";
import { wordsFor } from "./words.ts";

declare module "../../core/model/screens.ts" {
  interface Screens {
    retro: unknown;
  }
}

const MODES: Mode[] = ["digits", "sprint", "blocks", "frogs", "rush", "maze", "matrix", "daily"];

/** An old phone, with a snake of dots. */
const picture = illustration("#ffd9c2", [
  ["M19 9h26v50H19z", INK, 12],
  ["M19 9h26v50H19z", "#56679a", 9.5],
  ["M19 9h26v50H19z", "#56679a"],
  ["M18 8h28v23H18z", "#c3dc9a"],
  ["M21 25h8v-7h8v-6h-3v3h-8v7h-5zM39 23h4v4h-4z", INK],
  ["M21 37h3m6.5 0h3m6.5 0h3M21 44h3m6.5 0h3m6.5 0h3", "#e8ecf7", 4],
]);

const retroScreen = (view: View) =>
  html`<div class="body behind-door">${modeButtons(view, MODES)}${speedChoice(view)}</div>
    ${doorButtons(view)}`;

addFeature({
  styles: [styles],
  door: (model) => ({ screen: "retro", modes: MODES, picture, isMinor: true, ...wordsFor(model) }),
  screens: {
    retro: {
      title: (model) => wordsFor(model).name,
      parent: () => "menu",
      content: retroScreen,
      width: 46,
    },
  },
});
