import { html, icon } from "../../ui/index.ts";
import type { ReadonlyModel } from "../model/index.ts";
import { taskLine } from "../queries/challenges.ts";

/** What the page says of its game. The task has its line from the start, so that nothing shifts. */
export function caption(model: ReadonlyModel) {
  const { label, expectsChallenge } = model.embedding;
  if (!label && !expectsChallenge) return "";
  const task = taskLine(model);
  return html`<div class="caption">
    ${label && html`<b dir="auto">${label}</b>`}
    ${expectsChallenge ? html`<p>${task && icon("flag")}<span>${task}</span></p>` : ""}
  </div>`;
}
