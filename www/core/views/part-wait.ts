// The wait for a part that is slow, or has failed.

import { hasFailed, hasPart, progressOfPart, requestAgain } from "../../engine/index.ts";
import { button, html } from "../../ui/index.ts";
import { openScreen } from "../actions/screens.ts";
import type { ReadonlyModel, Screen, View } from "../model/index.ts";

export function partTitle({ opening, texts }: ReadonlyModel): string | undefined {
  if (!opening || hasPart(opening.part)) return undefined;
  return hasFailed(opening.part) ? texts.parts.failed : texts.parts.title;
}

export function waitForPart({ model, run }: View, { part }: Screen<"opening">) {
  const [{ texts, status, page }, isFailure] = [model, hasFailed(part)];
  const again = () => run(() => requestAgain(part));
  return html`<div class="body centred">
    <p role="alert">${isFailure ? texts.parts.advice : texts.parts.note}</p>
    ${isFailure ? "" : html`<progress aria-labelledby="title" value=${progressOfPart(part)}></progress>`}
    ${button(texts.parts.again, again, { look: isFailure ? "primary" : "if-stalled" })}
    ${isFailure ? button(texts.parts.reload, () => page.reload()) : ""}
    ${model.hasEngine ? button(status ? texts.cancel : texts.playDefault, () => run(openScreen)) : ""}
  </div>`;
}
