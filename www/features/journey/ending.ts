// How the story ends, once the last boss is beaten.

import type { View } from "../../core/model/index.ts";
import { opens } from "../../core/views/panels.ts";
import { STAGES } from "../../engine/index.ts";
import { button, html, illustration, snake } from "../../ui/index.ts";
import { bossFace } from "./names.ts";
import { starsIn } from "./progress.ts";
import { wordsFor } from "./words.ts";

/** The snake on a hill of the orchard, under a moon that is whole again. */
const picture = () =>
  illustration("#221a55", [
    ["M5 6v.1m9 9v.1m3-11v.1m33 2v.1m8 10v.1M3 24v.1m57-20v.1", "#ffd257", 1],
    ["M32 17v.1", "#fff6c930", 32],
    ["M32 17v.1", "#fff6c9", 25],
    ["M27 12v.1m10 9v.1", "#f0dfa0", 5],
    ["M-60 48V40l60-2q32-12 64 0l60 2v8z", "#3f7a34"],
    ...snake("M4 43h8q4 0 5-3t6-3h4", 28, 37, "#1fae74"),
    ["M44 37v.1", "#b9772a", 10],
    ["M44 37v.1", "#e9ae63", 7],
    ["M42 37h4m-2-2v4", "#96643c", 1],
  ]);

export function endingScreen(view: View) {
  const { model } = view;
  const words = wordsFor(model);
  return html`<div class="body ending" role="group" aria-labelledby="title" tabindex="0">
      ${picture()}
      <p>${words.lastWords}</p>
      <div class="cast">${words.chapters.map((_, chapter) => bossFace(model, chapter))}</div>
      <b>${words.starsOf(starsIn(model), 3 * STAGES)}</b>
    </div>
    <div class="bottom row">${button(words.map, opens(view, "journey"), { icon: "map", look: "primary" })}</div>`;
}
