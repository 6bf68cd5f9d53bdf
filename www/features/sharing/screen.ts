import { familyOf, type ReadonlyModel, type View } from "../../core/model/index.ts";
import { entryFor, provenanceOf } from "../../core/queries/provenance.ts";
import { sentences } from "../../core/text/index.ts";
import { isForScore, recordedIn } from "../../engine/index.ts";
import { button, fieldOf, html } from "../../ui/index.ts";
import { tableButton } from "../friends/buttons.ts";
import { nameField } from "../name/field.ts";
import { wordsFor as nameWords } from "../name/words.ts";
import { copyShared, send, sign } from "./actions.ts";
import { embedLink, LONGEST_LINK } from "./links.ts";
import { savePicture, showPicture } from "./pictures.ts";
import { PICTURES, type Shared, textOf } from "./state.ts";
import { wordsFor } from "./words.ts";

function noteOf(model: ReadonlyModel, shared: Shared, canBeRaced: boolean) {
  const [words, { url, carried, isForComments, copy, hasTriedSaving }] = [wordsFor(model), shared];
  if (hasTriedSaving) return words.pictureNote;
  if (url.length > LONGEST_LINK) return words.tooLong;
  if (copy === "selected") return words.selected;
  const use = isForComments ? words.forComments : canBeRaced ? words.toRace : words.toWatch;
  return sentences(model, [copy && words[copy], use, carried && words.carries(carried)]);
}

/** Here a name is first of any use. */
function signature(view: View, code: string) {
  const { model } = view;
  const [[id], { name, isOwn }] = [entryFor(model, code) ?? [], provenanceOf(model, code)];
  if (!isOwn) return "";
  return html`<div @input=${() => sign(view)}>
    ${nameField(view, { id, name, label: nameWords(model).yourName }, () => copyShared(view))}
  </div>`;
}

function pictures(view: View, shared: Shared) {
  const [words, { code, shown }] = [wordsFor(view.model), shared];
  if (shared.poster === null) return "";
  const picture = shared[shown];
  const { mode = "classic" } = recordedIn(code)?.game ?? {};
  const tabs = (familyOf(mode).spoiler ? [] : PICTURES).map((kind) =>
    button(words.pictures[kind], () => showPicture(view, code, kind), {
      isPressed: kind === shown,
    }),
  );
  const wait = html`<small>${picture === null ? words.noPicture : words.making}</small>`;
  return html`<div class="pictures">
    <div class="preview" role="img" aria-label=${words.described[shown]} aria-busy=${picture === undefined}>${picture?.preview ?? wait}</div>
    <div class="row">${tabs}</div>
  </div>`;
}

/** The table that the answers will join, and at a computer the way into a post. */
function furtherWays(view: View, code: string, start: string) {
  const { model } = view;
  const embed = !model.device.isTouch && embedLink(model, code);
  return html`<div class="row">
    ${tableButton(view, start)}
    ${embed ? html`<a href=${embed} target="_blank" rel="noopener">${wordsFor(model).embed}</a>` : ""}
  </div>`;
}

export function shareScreen(view: View, shared: Shared) {
  const { model, run } = view;
  const [words, { code }, picture] = [wordsFor(model), shared, shared[shared.shown]];
  const recorded = recordedIn(code);
  const start = recorded && isForScore(recorded.game) && recorded.start;
  const isForApps = model.device.canShare && !shared.isForComments;
  const save = () => picture && run(savePicture, code, picture);
  return html`<div class="body sharing">
      ${pictures(view, shared)}
      <div>
        ${signature(view, code)}
        <p aria-live="polite">${noteOf(model, shared, !!start)}</p>
        <textarea
          readonly
          rows="2"
          aria-labelledby="title"
          .value=${textOf(shared)}
          @focus=${(event: Event) => fieldOf(event).select()}
        ></textarea>
        ${start ? furtherWays(view, code, start) : ""}
      </div>
    </div>
    <div class="bottom row">
      ${shared.poster === null ? "" : button(words.save[shared.shown], save, { isIdle: !picture })}
      ${button(words.copy, () => copyShared(view), { look: isForApps ? "" : "primary" })}
      ${isForApps ? button(words.send, () => send(view), { look: "primary" }) : ""}
    </div>`;
}
