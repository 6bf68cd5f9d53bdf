import { guard } from "lit/directives/guard.js";
import { ifDefined } from "lit/directives/if-defined.js";
import { html, svg } from "lit/html.js";
import { drawSample, type Style, type Subject, type SvgShape } from "../engine/index.ts";

const shapeOf = (part: SvgShape) =>
  "path" in part
    ? svg`<path fill=${part.color} d=${part.path} />`
    : svg`<text x=${part.x} y=${part.y} font-size=${part.height} fill=${part.color}
        stroke=${ifDefined(part.halo ? part.color : undefined)} stroke-width=${part.halo}>${part.value}</text>`;

function draw(subject: Subject, style: Style) {
  const { side, parts } = drawSample(subject, style);
  return html`<svg class="picture" viewBox="0 0 ${side} ${side}" aria-hidden="true">${parts.map(shapeOf)}</svg>`;
}

/** The engine draws each picture, so it is always true to the game. */
export const picture = (subject: Subject, style: Style) =>
  guard([JSON.stringify([subject, style])], () => draw(subject, style));

/** Only the garden has skins and foods. */
export const closeUp = (subject: "snake" | "food", style: Style) =>
  picture(subject, { ...style, look: "garden" });
