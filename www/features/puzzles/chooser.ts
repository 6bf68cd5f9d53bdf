// The screen behind the door: today's puzzle, and the five chapters. Every puzzle is open.

import { ifDefined } from "lit/directives/if-defined.js";
import type { View } from "../../core/model/index.ts";
import { numberOf } from "../../core/queries/figures.ts";
import { joined } from "../../core/text/index.ts";
import { toBoard } from "../../core/views/panels.ts";
import { PUZZLES, PUZZLES_A_CHAPTER } from "../../engine/index.ts";
import { localDate } from "../../storage/profile.ts";
import { between, button, html, icon } from "../../ui/index.ts";
import { streakLine } from "../daily/days.ts";
import { award, gradeOf, stageTitle } from "./names.ts";
import { playPuzzle, starsOf, unsolvedAfter } from "./progress.ts";
import { wordsFor } from "./words.ts";

/** The one on the board until it is solved, or else the one that the player has come to. */
function currentStage({ model }: View): number {
  const game = model.status?.game;
  const onBoard = game?.mode === "puzzle" && numberOf(game);
  const stage = onBoard || Number(model.settings.get("stage:puzzle")) || 1;
  return unsolvedAfter(model, Math.min(stage, PUZZLES) - 1) ?? stage;
}

function today(view: View) {
  const [{ model }, date] = [view, localDate()];
  return html`<button class="todays" @click=${toBoard(view, playPuzzle, { date })}>
    ${icon("calendar")}
    <span><b>${wordsFor(model).today}</b><small>${joined([gradeOf(model.texts, date), streakLine(model)])}</small></span>
    ${award(model.texts, starsOf(model, date))}
  </button>`;
}

function chapter(view: View, name: string, index: number, current: number) {
  const { model } = view;
  const tile = (stage: number) => html`<li><button
    title=${stageTitle(model.texts, stage)}
    aria-current=${ifDefined(stage === current ? "step" : undefined)}
    @click=${toBoard(view, playPuzzle, { stage })}
  >
    <b aria-hidden="true">${stage}</b><span class="unseen">${stageTitle(model.texts, stage)}</span>
    ${award(model.texts, starsOf(model, stage))}
  </button></li>`;
  return html`<section class="chapter-${index + 1}">
    <h3>${name}</h3>
    <ol>${between(index * PUZZLES_A_CHAPTER + 1, (index + 1) * PUZZLES_A_CHAPTER).map(tile)}</ol>
  </section>`;
}

export function chooser(view: View) {
  const [{ model }, stage] = [view, currentStage(view)];
  const [words, following] = [wordsFor(model), unsolvedAfter(model, stage) ?? stage];
  const skip = toBoard(view, playPuzzle, { stage: following });
  return html`<div class="body puzzles">
      ${today(view)}
      ${words.chapters.map((name, index) => chapter(view, name, index, stage))}
    </div>
    <div class="bottom row">
      ${following === stage ? "" : button(words.skip, skip, { icon: "skip", look: "stacked" })}
      ${button(stageTitle(model.texts, stage), toBoard(view, playPuzzle, { stage }), { icon: "play", look: "primary" })}
    </div>`;
}
