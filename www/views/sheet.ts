// The panels that open over the dimmed game.
import { html } from "lit/html.js";
import type { SheetName } from "../app/model.ts";
import { pickedTwists } from "../app/twists.ts";
import { briefing } from "./briefing.ts";
import { faultMessage } from "./faults.ts";
import { help } from "./help.ts";
import { journeyMap } from "./journey.ts";
import { lobby } from "./lobby.ts";
import { modePicker } from "./modes.ts";
import { openingPanel } from "./opening.ts";
import { questSheet } from "./quest.ts";
import { recordSheet } from "./record.ts";
import { resultOf } from "./result.ts";
import { scoreTable } from "./scores.ts";
import { settingsForm } from "./settings.ts";
import { sharePanel } from "./share.ts";
import { twistPicker } from "./twists.ts";
import type { View } from "./view.ts";
import { button, tool } from "./widgets.ts";

const CONTENTS: Record<SheetName, (view: View) => unknown> = {
  modes: modePicker,
  twists: twistPicker,
  lobby,
  briefing,
  journey: journeyMap,
  quest: questSheet,
  record: recordSheet,
  settings: settingsForm,
  help,
  scores: scoreTable,
  share: sharePanel,
  opening: openingPanel,
  problem: (view) => view.model.problem && faultMessage(view, view.model.problem),
  result: (view) =>
    html`<div class="body centred result">${view.model.result && resultOf(view, view.model.result)}</div>`,
};

/** Some sheets are tabs of one menu, and the one that is open is its title. */
const OTHER_TABS: Partial<Record<SheetName, SheetName>> = {
  modes: "twists",
  twists: "modes",
  journey: "modes",
  quest: "modes",
  scores: "record",
  record: "scores",
};

function otherTab({ model, actions }: View) {
  const other = model.sheet && OTHER_TABS[model.sheet];
  if (model.fault || !model.status || !other) return "";
  const count = other === "twists" && pickedTwists(model).length;
  const name = `${model.texts.sheets[other]}${count ? ` · ${count}` : ""}`;
  return button(name, () => actions.openSheet(other), { look: `tab to-${other}` });
}

export function sheet(view: View) {
  const { texts, fault, sheet: name = "modes" } = view.model;
  const close = () => view.actions.openSheet(undefined);
  // A press on the veil must not take focus out of the element.
  return html`<div class="veil" @mousedown=${(event: Event) => event.preventDefault()} @click=${close}></div>
    <div class="sheet ${fault ? "problem" : name}-sheet" part="sheet" role="dialog" aria-labelledby="title" tabindex="-1">
      <div class="top">
        <h2 id="title">${fault ? texts.cannotStart : texts.sheets[name]}</h2>
        ${otherTab(view)}
        ${fault ? "" : tool("close", texts.close, close)}
      </div>
      ${fault ? faultMessage(view, fault) : CONTENTS[name](view)}
    </div>`;
}
