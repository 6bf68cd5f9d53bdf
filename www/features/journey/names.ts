import type { Texts } from "../../core/text/index.ts";
import { html, icon } from "../../ui/index.ts";
import { wordsFor } from "./words.ts";

export const stageName = (texts: Texts, stage: number) =>
  wordsFor(texts).stages[stage - 1]?.[0] ?? "";

export const stageTip = (texts: Texts, stage: number) =>
  wordsFor(texts).stages[stage - 1]?.[1] ?? "";

export const stageTitle = (texts: Texts, stage: number) =>
  `${texts.stageOf(stage)} · ${stageName(texts, stage)}`;

export const starRow = (texts: Texts, stars: number) =>
  html`<span class="stars" role="img" aria-label=${wordsFor(texts).stars(stars)}>
    ${[1, 2, 3].map((place) => html`<i class=${place <= stars ? "won" : ""}>${icon("star")}</i>`)}
  </span>`;
