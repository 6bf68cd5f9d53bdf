import { guard } from "lit/directives/guard.js";
import { ifDefined } from "lit/directives/if-defined.js";
import { html, svg } from "lit/html.js";
import { drawSample, hasPart, type Style, type Subject, type SvgShape } from "../engine/index.ts";
import { nextTask } from "../lib/next-task.ts";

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

const BLANK = html`<svg class="picture blank" viewBox="0 0 1 1" aria-hidden="true"></svg>`;

/** For each subject, the style that was last asked for and the picture that was last drawn. */
const drawn = new Map<string, { style: string; picture: unknown }>();
let queue: Promise<unknown> = Promise.resolve();

interface Timing {
  /** Whether there is time for it now. If not, it waits until it is next asked for. */
  mayDraw(): boolean;
  onDrawn(): void;
}

/** One that holds nothing up: it keeps its place, and is drawn in a task of its own once the engine can. */
export function latePicture(subject: Subject, style: Style, { mayDraw, onDrawn }: Timing): unknown {
  const [key, wanted] = [JSON.stringify(subject), JSON.stringify(style)];
  const entry = drawn.get(key) ?? { style: "", picture: BLANK };
  const drawNow = async () => {
    if (!mayDraw()) return Object.assign(entry, { style: "" });
    entry.picture = draw(subject, style);
    return nextTask().then(onDrawn);
  };
  if (entry.style !== wanted && hasPart("rest") && mayDraw()) {
    drawn.set(key, Object.assign(entry, { style: wanted }));
    queue = queue.then(nextTask).then(drawNow);
  }
  return entry.picture;
}

/** Only the garden has skins and foods. */
export const closeUp = (subject: "snake" | "food", style: Style) =>
  picture(subject, { ...style, look: "garden" });
