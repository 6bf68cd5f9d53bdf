import type { ReadonlyModel } from "../../core/model/index.ts";
import { numberOf } from "../../core/queries/figures.ts";
import type { Texts } from "../../core/text/index.ts";
import { type Role, STAGES_A_CHAPTER, type Summary, type Task } from "../../engine/index.ts";
import { html, icon, picture } from "../../ui/index.ts";
import { wordsFor as battleWords } from "../multiplayer/words.ts";
import { wordsFor } from "./words.ts";

export const stageName = (texts: Texts, stage: number) =>
  wordsFor(texts).stages[stage - 1]?.[0] ?? "";

export const stageTip = (texts: Texts, stage: number) =>
  wordsFor(texts).stages[stage - 1]?.[1] ?? "";

export const stageTitle = (texts: Texts, stage: number) =>
  `${texts.stageOf(stage)} · ${stageName(texts, stage)}`;

/** Counted from 0. */
export const chapterOf = (stage: number) => Math.ceil(stage / STAGES_A_CHAPTER) - 1;

export const isBoss = (stage: number) => stage % STAGES_A_CHAPTER === 0;

export function playerName(texts: Texts, role: Role): string {
  if (role === "own") return texts.you;
  return role === "replay" ? battleWords(texts).thePlayer : texts[role].name;
}

/** A boss's stage is named after it. */
export function rivalName(texts: Texts, game: Summary, task: Task, seat: number): string {
  const character = task.rivals[seat - 1] ?? -1;
  return battleWords(texts).rivalNames[character] ?? stageName(texts, numberOf(game));
}

export const bossFace = (model: ReadonlyModel, chapter: number) =>
  picture({ boss: chapter }, { ...model.style("journey"), look: "garden" });

export const starRow = (texts: Texts, stars: number) =>
  html`<span class="stars" role="img" aria-label=${wordsFor(texts).stars(stars)}>
    ${[1, 2, 3].map((place) => html`<i class=${place <= stars ? "won" : ""}>${icon("star")}</i>`)}
  </span>`;
