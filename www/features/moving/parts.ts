// What the screens that show a moving link have in common.
import type { ReadonlyModel } from "../../core/model/index.ts";
import { type Holdings, summaryOf } from "../../storage/moving/holdings.ts";
import { fieldOf, figures, html } from "../../ui/index.ts";
import { wordsFor as settingsWords } from "../settings/words.ts";
import type { Offer, Sending } from "./sending.ts";
import { wordsFor } from "./words.ts";

/** What a link holds, the same on both devices. */
export function summary(model: ReadonlyModel, held: Holdings) {
  const labels: Record<string, string> = wordsFor(model).figures;
  return figures(Object.entries(summaryOf(held)).map(([name, count]) => [labels[name], count]));
}

export const waiting = (model: ReadonlyModel) =>
  html`<div class="body"><p>${settingsWords(model).dataNotes.working}</p></div>`;

/** With what it leaves out. */
export function linkField(model: ReadonlyModel, { link, leftOut }: Offer) {
  const words = wordsFor(model);
  return html`${Object.values(leftOut).some(Boolean) ? html`<p><b>${words.linkLacks(leftOut)}</b></p>` : ""}
    <textarea readonly rows="2" aria-label=${words.link} .value=${link}
      @focus=${(event: Event) => fieldOf(event).select()}></textarea>
    <small>${words.staysHere}</small>`;
}

/** Outside the body, so that what copying came to is in view however that is scrolled. */
export function bottom(model: ReadonlyModel, { copy }: Sending, buttons: unknown) {
  const notes = {
    copied: wordsFor(model).copied,
    selected: settingsWords(model).dataNotes.selected,
  };
  return html`<div class="bottom row moving-bottom">
    <p aria-live="polite">${copy && notes[copy]}</p>${buttons}
  </div>`;
}
