// The map of the journey: five chapters, each a winding path of stages.

import { ifDefined } from "lit/directives/if-defined.js";
import type { View } from "../../core/model/index.ts";
import { joined } from "../../core/text/index.ts";
import { toBoard } from "../../core/views/panels.ts";
import { STAGES, STAGES_A_CHAPTER } from "../../engine/index.ts";
import { between, button, html, icon, picture } from "../../ui/index.ts";
import { playStage, skipStage } from "./actions.ts";
import { stageTitle, starRow } from "./names.ts";
import { isOpen, stageToPlay, starsIn, starsOf } from "./progress.ts";
import { wordsFor } from "./words.ts";

function stop(view: View, stage: number, current: number) {
  const { model } = view;
  const [stars, title] = [starsOf(model, stage), stageTitle(model.texts, stage)];
  const isReached = isOpen(model, stage) || stage === current;
  const { skipped, locked } = wordsFor(model);
  return html`<li>
    <button
      class="stop ${stars ? "cleared" : ""}"
      title=${title}
      aria-current=${ifDefined(stage === current ? "step" : undefined)}
      ?disabled=${!isReached}
      @click=${toBoard(view, playStage, stage)}
    >
      <b aria-hidden="true">${stage}</b>
      <span class="unseen">${joined([title, !isReached && locked])}</span>
      ${stars === 0 ? html`<small>${skipped}</small>` : starRow(model.texts, stars ?? 0)}
    </button>
  </li>`;
}

function chapter(view: View, name: string, index: number, current: number) {
  const { model } = view;
  const stages = between(index * STAGES_A_CHAPTER + 1, (index + 1) * STAGES_A_CHAPTER);
  const [won, most] = [starsIn(model, stages), 3 * stages.length];
  return html`<section class="chapter chapter-${index + 1}">
    <h3>
      ${picture({ stage: stages[0] ?? 1 }, { ...model.style("journey"), look: "garden" })}
      <span>${name}</span>
      <small role="img" aria-label=${wordsFor(model).starsOf(won, most)}>${icon("star")}${won}/${most}</small>
    </h3>
    <ol>${stages.map((stage) => stop(view, stage, current))}</ol>
  </section>`;
}

export function journeyMap(view: View) {
  const { model } = view;
  const words = wordsFor(model);
  const { role, game } = model.status ?? {};
  const isOnStage = role === "own" && game?.mode === "journey";
  const next = stageToPlay(model, isOnStage ? game.progress?.number : undefined);
  const canSkip = starsOf(model, next) === undefined && next < STAGES;
  const skip = toBoard(view, skipStage, next);
  return html`<div class="body chapters">
      ${words.chapters.map((name, index) => chapter(view, name, index, next))}
    </div>
    <div class="bottom row">
      ${canSkip ? button(words.skipIt, skip, { icon: "skip", look: "stacked" }) : ""}
      ${button(stageTitle(model.texts, next), toBoard(view, playStage, next), { icon: "play", look: "primary" })}
    </div>`;
}

/** By hand, since `scrollIntoView` would scroll the host page too. */
export function showCurrentStage(sheet: HTMLElement): void {
  const [stage, body] = [sheet.querySelector("[aria-current=step]"), sheet.querySelector(".body")];
  if (!stage || !body) return;
  const below = stage.getBoundingClientRect().top - body.getBoundingClientRect().top;
  body.scrollTop += below - body.clientHeight / 2;
}
