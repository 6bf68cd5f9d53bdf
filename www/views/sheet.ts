// The screens that cover the whole element.
import { html } from "lit/html.js";
import type { SheetName } from "../app/model.ts";
import { faultMessage } from "./faults.ts";
import { help } from "./help.ts";
import { modePicker } from "./modes.ts";
import { resultOf, sharedLink } from "./result.ts";
import { scoreTable } from "./scores.ts";
import { settingsForm } from "./settings.ts";
import type { View } from "./view.ts";
import { tool } from "./widgets.ts";

const CONTENTS: Record<SheetName, (view: View) => unknown> = {
  modes: modePicker,
  settings: settingsForm,
  help,
  scores: scoreTable,
  share: sharedLink,
  problem: (view) => view.model.problem && faultMessage(view, view.model.problem),
  result: (view) =>
    html`<div class="body centred">${view.model.result && resultOf(view, view.model.result)}</div>`,
};

export function sheet(view: View) {
  const { texts, fault, sheet: name = "modes" } = view.model;
  return html`<div class="sheet" part="sheet" role="dialog" aria-labelledby="title" tabindex="-1">
    <div class="top">
      <h2 id="title">${fault ? texts.cannotStart : texts.sheets[name]}</h2>
      ${fault ? "" : tool("close", texts.close, () => view.actions.openSheet(undefined))}
    </div>
    ${fault ? faultMessage(view, fault) : CONTENTS[name](view)}
  </div>`;
}
