// The panel in which a screen opens over the dimmed game.

import { button, html, tool } from "../../ui/index.ts";
import { openScreen } from "../actions/screens.ts";
import { type PlainScreen, screenView, type View } from "../model/index.ts";
import { awaitsPart } from "../queries/needs.ts";

function otherTab({ model, run }: View, other: PlainScreen) {
  const { title, isFirstTab } = screenView(other);
  const look = isFirstTab ? "tab first-tab" : "tab";
  return button(title(model), () => run(openScreen, other), { look });
}

export function sheet(view: View) {
  const { model, run } = view;
  const { texts, fault, status } = model;
  const screen = fault ? { name: "problem" as const, fault } : model.screen;
  if (!screen) return "";
  const { title, parent, tab, width, content } = screenView(screen.name);
  const close = () => run(openScreen);
  const before = status && parent?.(model);
  const wait = awaitsPart(model) ? `soon-over ${status ? "" : "at-start"}` : "";
  // A press on the veil must not take focus out of the element.
  return html`<div class="veil ${wait}" @mousedown=${(event: Event) => event.preventDefault()} @click=${close}></div>
    <div class="sheet ${screen.name}-sheet ${tab ? "tabbed" : ""} ${wait}" .style=${width ? `--sheet:${width}em` : ""}
      part="sheet" role="dialog" aria-labelledby="title" tabindex="-1">
      <div class="top">
        ${before && tool("left", texts.back, () => run(openScreen, before), { look: "tool back" })}
        <h2 id="title">${title(model)}</h2>
        ${status && tab && otherTab(view, tab)}
        ${fault ? "" : tool("close", texts.close, close)}
      </div>
      ${content(view, screen)}
    </div>`;
}
