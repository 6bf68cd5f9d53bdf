import { html } from "lit/html.js";
import type { ReadonlyModel } from "../app/model.ts";
import type { Twist } from "../public/engine";
import { picture } from "./pictures.ts";

/** The rule of each twist, with its picture in the look of the game on the board. */
export function ruleList({ texts, style }: ReadonlyModel, twists: Twist[]) {
  const rule = (twist: Twist) => {
    const [name, line] = texts.twists[twist];
    return html`<li>${picture({ twist }, style)}<span><b>${name}</b> ${line}</span></li>`;
  };
  return twists.length ? html`<ul class="rules">${twists.map(rule)}</ul>` : "";
}
