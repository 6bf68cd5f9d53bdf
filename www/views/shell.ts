import { html } from "lit/html.js";
import { boardLabel } from "../app/hints.ts";
import { card } from "./cards.ts";
import { controls } from "./controls.ts";
import { header } from "./header.ts";
import { sheet } from "./sheet.ts";
import { statusLine } from "./status.ts";
import type { View } from "./view.ts";

function onBoardClick({ model: { status }, actions }: View): void {
  const phase = status?.game.phase;
  if (phase === "ready" || (phase === "paused" && !status?.countdown)) actions.perform("confirm");
}

/** The board comes first, so that focusing the element focuses it. */
export function shell(view: View) {
  const { model } = view;
  const isCovered = !!(model.sheet || model.fault);
  return html`<div
    class="shell ${model.theme} ${model.isSteering ? "steering" : ""}"
    part="shell"
    translate="no"
    lang=${model.language === "zh" ? "zh-Hans" : "en"}
  >
    <div class="frame">
      <div class="game ${isCovered ? "covered" : ""} ${model.status ? "" : "loading"}">
        <div class="stage">
          <canvas
            part="board"
            role="application"
            tabindex="0"
            aria-label=${boardLabel(model)}
            @click=${() => onBoardClick(view)}
          ></canvas>
          ${card(view)}
        </div>
        ${header(view)}
        <div class="status" part="status">${statusLine(view)}</div>
        ${controls(view)}
      </div>
      ${isCovered ? sheet(view) : ""}
      <div class="unseen" role="status">${model.announcement}</div>
    </div>
  </div>`;
}
