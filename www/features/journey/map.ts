// The map of the journey: five places, each with its story and a road of eight stages.

import { ifDefined } from "lit/directives/if-defined.js";
import type { View } from "../../core/model/index.ts";
import { joined } from "../../core/text/index.ts";
import { opens, toBoard } from "../../core/views/panels.ts";
import { SCENERIES, STAGES, STAGES_A_CHAPTER } from "../../engine/index.ts";
import { between, button, html, icon } from "../../ui/index.ts";
import { playStage, skipStage } from "./actions.ts";
import { bossFace, chapterOf, isBoss, stageTitle, starRow } from "./names.ts";
import { isOpen, stageToPlay, starsIn, starsOf } from "./progress.ts";
import { landscape, styleOf } from "./road.ts";
import { wordsFor } from "./words.ts";

function stop(view: View, stage: number, current: number) {
  const { model } = view;
  const [stars, title] = [starsOf(model, stage), stageTitle(model.texts, stage)];
  const isReached = isOpen(model, stage) || stage === current;
  const { skipped, locked } = wordsFor(model);
  const hasFace = isBoss(stage) && stage !== current;
  return html`<li .style=${styleOf(stage - chapterOf(stage) * STAGES_A_CHAPTER)}>
    <button
      class="stop ${stars ? "cleared" : ""} ${hasFace ? "boss" : ""}"
      title=${title}
      aria-current=${ifDefined(stage === current ? "step" : undefined)}
      ?disabled=${!isReached}
      @click=${toBoard(view, playStage, stage)}
    >
      <b aria-hidden="true">${hasFace ? bossFace(model, chapterOf(stage)) : stage}</b>
      <span class="unseen">${joined([title, !isReached && locked])}</span>
      ${stars === 0 ? html`<small>${skipped}</small>` : starRow(model.texts, stars ?? 0)}
    </button>
  </li>`;
}

function chapter(view: View, [name, story]: string[], index: number, current: number) {
  const { model } = view;
  const before = index * STAGES_A_CHAPTER;
  const stages = between(before + 1, before + STAGES_A_CHAPTER);
  const [won, most] = [starsIn(model, stages), 3 * stages.length];
  return html`<section class="chapter look-${SCENERIES[index]}">
    <h3>
      <span>${name}</span>
      <small role="img" aria-label=${wordsFor(model).starsOf(won, most)}>${icon("star")}${won}/${most}</small>
    </h3>
    <p>${story}</p>
    <div class="road">
      ${landscape(index, current - before)}
      <ol>${stages.map((stage) => stop(view, stage, current))}</ol>
    </div>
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
      ${words.chapters.map((texts, index) => chapter(view, texts, index, next))}
      ${starsOf(model, STAGES) ? button(words.ending, opens(view, "ending"), { icon: "crown" }) : ""}
    </div>
    <div class="bottom row">
      ${canSkip ? button(words.skipIt, skip, { icon: "skip", look: "stacked" }) : ""}
      ${button(stageTitle(model.texts, next), toBoard(view, playStage, next), { icon: "play", look: "primary" })}
    </div>`;
}

/** By hand, since `scrollIntoView` would scroll the host page too. Its chapter's story shows if there is room. */
export function showCurrentStage(sheet: HTMLElement): void {
  const [stage, body] = [sheet.querySelector("[aria-current=step]"), sheet.querySelector(".body")];
  const section = stage?.closest(".chapter");
  if (!stage || !body || !section) return;
  const { top, bottom } = body.getBoundingClientRect();
  const [toStory, toStage] = [section, stage].map((part) => part.getBoundingClientRect());
  body.scrollTop += Math.max(Number(toStory?.top) - top - 8, Number(toStage?.bottom) - bottom + 8);
}
