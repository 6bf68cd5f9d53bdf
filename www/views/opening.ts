// The wait for a code that is too long to open at once.
import { html } from "lit/html.js";
import { progressOf } from "../engine/index.ts";
import type { View } from "./view.ts";
import { button } from "./widgets.ts";

export function openingPanel({ model: { texts, opening }, actions }: View) {
  const progress = Math.min(1, ...(opening?.codes ?? []).map(progressOf));
  return html`<div class="body centred">
    <p>${texts.openingNote}</p>
    <progress aria-labelledby="title" value=${progress}></progress>
    ${button(texts.cancel, () => actions.openSheet(undefined), { look: "primary" })}
  </div>`;
}
