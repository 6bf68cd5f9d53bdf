// How each fifth of a quest went. It can be compared at a glance, and tells nothing of the board.

import type { Texts } from "../../core/text/index.ts";
import { openCode, type Stretch, withPlaythrough } from "../../engine/index.ts";
import { html, icon } from "../../ui/index.ts";
import { speedPicture } from "../menu/speeds.ts";
import { wordsFor } from "./words.ts";

/** They differ in shape, and not only in colour. */
const SIGNS: Record<Stretch, [emoji: string, picture: unknown]> = {
  gold: ["🚀", speedPicture(9)],
  silver: ["🐇", speedPicture(4)],
  bronze: ["🐢", speedPicture(2)],
  crash: ["💥", icon("close")],
  unreached: ["⬜", ""],
};

/** None for a game that had help, or that is too long to be gone through at once. */
const stretchesIn = (code: string | undefined): Stretch[] =>
  code && openCode(code) ? withPlaythrough(code, (opened) => opened.stretches()) : [];

export const patternText = (code: string | undefined) =>
  stretchesIn(code)
    .map((stretch) => SIGNS[stretch][0])
    .join("");

export function patternPicture(texts: Texts, code: string | undefined) {
  const [stretches, words] = [stretchesIn(code), wordsFor(texts)];
  if (!stretches.length) return "";
  const label = texts.listed(
    words.pace,
    stretches.map((stretch) => words.stretches[stretch]),
  );
  return html`<div class="pattern" role="img" aria-label=${label} title=${label}>
    ${stretches.map((stretch) => html`<i class=${stretch}>${SIGNS[stretch][1]}</i>`)}
    <small>${words.pace}</small>
  </div>`;
}
