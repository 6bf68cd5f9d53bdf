// The shell's own screens.

import { hasPart, progressOf } from "../../engine/index.ts";
import { button, html } from "../../ui/index.ts";
import { playDefault } from "../actions/games.ts";
import { openScreen } from "../actions/screens.ts";
import { addFirstFeature, type Screen, type View } from "../model/index.ts";
import { explain } from "../queries/faults.ts";
import { partTitle, waitForPart } from "./part-wait.ts";

function problem({ model, run }: View, { fault }: Screen<"problem">) {
  const { texts } = model;
  const wayOut = model.status
    ? button(texts.backToGame, () => run(openScreen), { look: "primary" })
    : button(texts.playDefault, () => run(playDefault), { look: "primary" });
  return html`<div class="body centred">
    <p role="alert">${explain(texts, fault, model.page.typed(fault.option ?? ""))}</p>
    ${model.hasEngine ? wayOut : ""}
  </div>`;
}

const waitForCodes = ({ model: { texts }, run }: View, { codes }: Screen<"opening">) =>
  html`<div class="body centred">
    <p>${texts.openingNote}</p>
    <progress aria-labelledby="title" value=${Math.min(1, ...codes.map(progressOf))}></progress>
    ${button(texts.cancel, () => run(openScreen), { look: "primary" })}
  </div>`;

addFirstFeature({
  screens: {
    problem: {
      title: ({ texts, fault }) => (fault ? texts.cannotStart : texts.screens.problem),
      content: problem,
    },
    opening: {
      title: (model) => partTitle(model) ?? model.texts.screens.opening,
      content: (view, screen) => (hasPart(screen.part) ? waitForCodes : waitForPart)(view, screen),
    },
  },
});
