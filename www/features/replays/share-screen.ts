import type { View } from "../../core/model/index.ts";
import { entryFor, provenanceOf } from "../../core/queries/provenance.ts";
import { joined, type Texts } from "../../core/text/index.ts";
import { button, fieldOf, html } from "../../ui/index.ts";
import { nameField } from "../name/field.ts";
import { wordsFor as nameWords } from "../name/words.ts";
import {
  copyShared,
  repaint,
  type Shared,
  savePicture,
  shareAsChallenge,
  sign,
} from "./sharing.ts";
import { wordsFor } from "./words.ts";

/** Enough for the link to show with the sentence, on a phone too. */
const CHARACTERS_A_ROW = 28;
const MOST_ROWS = 5;

function noteOf(texts: Texts, { kind, canBeRaced, copy, isTooLong, hasTriedSaving }: Shared) {
  const words = wordsFor(texts);
  if (hasTriedSaving) return words.pictureNote;
  if (isTooLong) return joined([words.tooLong, canBeRaced && words.useSnippet], " ");
  if (copy !== "copied") return copy ? words.selected : words.copyThis;
  if (kind === "replay") return canBeRaced ? words.copied : words.copiedToWatch;
  return words[`${kind}Copied`];
}

function toChallenge(view: View, { code, kind, canBeRaced, embedLink }: Shared) {
  const { more, make } = wordsFor(view.model);
  if (embedLink) return html`<a href=${embedLink} target="_blank" rel="noopener">${more}</a>`;
  if (!canBeRaced || kind === "tag") return "";
  return button(make, () => shareAsChallenge(view, code), { icon: "flag" });
}

/** Here a name is first of any use. */
function signature(view: View, code: string) {
  const { model, run } = view;
  const [id] = entryFor(model, code) ?? [];
  const naming = { id, name: provenanceOf(model, code).name, label: nameWords(model).yourName };
  return html`<div class="signature" @input=${() => run(sign, code)} @change=${() => repaint(view, code)}>
    ${nameField(view, naming, () => copyShared(view))}
  </div>`;
}

export function shareScreen(view: View, shared: Shared) {
  const [words, { code, picture, text }] = [wordsFor(view.model), shared];
  const rows = Math.min(Math.ceil(text.length / CHARACTERS_A_ROW) + 1, MOST_ROWS);
  return html`<div class="body sharing">
      ${picture && html`<div class="snapshot" role="img" aria-label=${words.finalBoard}>${picture.preview}</div>`}
      <div>
        ${shared.isOwn ? signature(view, code) : ""}
        <p aria-live="polite">${noteOf(view.model.texts, shared)}</p>
        <textarea
          readonly
          rows=${rows}
          aria-labelledby="title"
          .value=${text}
          @focus=${(event: Event) => fieldOf(event).select()}
        ></textarea>
        <div class="row">${toChallenge(view, shared)}</div>
      </div>
    </div>
    <div class="bottom row">
      ${picture && button(words.savePicture, () => view.run(savePicture, code, picture))}
      ${button(words.copy, () => copyShared(view), { look: "primary" })}
    </div>`;
}
