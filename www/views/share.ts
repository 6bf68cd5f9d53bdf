import { html } from "lit/html.js";
import type { View } from "./view.ts";
import { button, fieldOf } from "./widgets.ts";

export function sharePanel({ model: { texts, shared }, actions }: View) {
  const picture = shared?.picture;
  const copied = shared?.canBeRaced ? texts.copied : texts.copiedToWatch;
  return html`<div class="body sharing">
      ${picture && html`<div class="snapshot" role="img" aria-label=${texts.finalBoard}>${picture.preview}</div>`}
      <div>
        <p aria-live="polite">${shared?.isCopied ? copied : texts.copyThis}</p>
        <textarea
          readonly
          rows="3"
          aria-labelledby="title"
          .value=${shared?.text}
          @focus=${(event: Event) => fieldOf(event).select()}
        ></textarea>
      </div>
    </div>
    <div class="bottom row">
      ${picture && button(texts.savePicture, () => actions.savePicture())}
      ${button(texts.copy, () => actions.copyShared(), { look: "primary" })}
    </div>`;
}
