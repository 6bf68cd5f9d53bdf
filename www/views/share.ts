import { html } from "lit/html.js";
import type { Shared } from "../app/model.ts";
import type { Texts } from "../text/index.ts";
import type { View } from "./view.ts";
import { button, fieldOf } from "./widgets.ts";

/** Enough for the link to show with the sentence, on a phone too. */
const CHARACTERS_A_ROW = 28;
const MOST_ROWS = 7;

function noteOf(
  texts: Texts,
  { kind, canBeRaced, copy, isTooLong, hasTriedSaving }: Shared,
): string {
  const { challenge } = texts;
  if (hasTriedSaving) return texts.pictureNote;
  if (isTooLong) {
    return [challenge.tooLong, canBeRaced && challenge.useSnippet].filter(Boolean).join(" ");
  }
  if (copy !== "copied") return copy ? texts.selected : texts.copyThis;
  if (kind === "replay") return canBeRaced ? texts.copied : texts.copiedToWatch;
  return challenge[`${kind}Copied`];
}

function toChallenge({ model: { texts }, actions }: View, { kind, canBeRaced, studio }: Shared) {
  if (studio)
    return html`<a href=${studio} target="_blank" rel="noopener">${texts.challenge.more}</a>`;
  if (!canBeRaced || kind === "tag") return "";
  return button(texts.challenge.make, () => actions.shareAsChallenge(), { icon: "flag" });
}

export function sharePanel(view: View) {
  const { texts, shared } = view.model;
  const { actions } = view;
  if (!shared) return "";
  const { picture, text } = shared;
  const rows = Math.min(Math.ceil(text.length / CHARACTERS_A_ROW) + 1, MOST_ROWS);
  return html`<div class="body sharing">
      ${picture && html`<div class="snapshot" role="img" aria-label=${texts.finalBoard}>${picture.preview}</div>`}
      <div>
        <p aria-live="polite">${noteOf(texts, shared)}</p>
        <textarea
          readonly
          rows=${rows}
          aria-labelledby="title"
          .value=${shared.text}
          @focus=${(event: Event) => fieldOf(event).select()}
        ></textarea>
        <div class="row">${toChallenge(view, shared)}</div>
      </div>
    </div>
    <div class="bottom row">
      ${picture && button(texts.savePicture, () => actions.savePicture())}
      ${button(texts.copy, () => actions.copyShared(), { look: "primary" })}
    </div>`;
}
