// The map of the journey: five chapters, each a winding path of stages.

import { ifDefined } from "lit/directives/if-defined.js";
import { html } from "lit/html.js";
import {
  allStages,
  hasStageAfter,
  isOpen,
  stageToPlay,
  starsIn,
  starsOf,
} from "../app/progress.ts";
import { stageTitle } from "../app/stage-words.ts";
import { catalogue } from "../engine/index.ts";
import { icon } from "./icons.ts";
import { toBoard } from "./panels.ts";
import { picture } from "./pictures.ts";
import { starRow } from "./ranks.ts";
import type { View } from "./view.ts";
import { button } from "./widgets.ts";

function stop(view: View, stage: number, current: number) {
  const { texts } = view.model;
  const [stars, title] = [starsOf(stage), stageTitle(texts, stage)];
  const isReached = isOpen(stage) || stage === current;
  const { skipped, locked } = texts.journey;
  return html`<li>
    <button
      class="stop ${stars ? "cleared" : ""}"
      title=${title}
      aria-current=${ifDefined(stage === current ? "step" : undefined)}
      ?disabled=${!isReached}
      @click=${toBoard(view, () => view.actions.playStage(stage))}
    >
      <b aria-hidden="true">${stage}</b>
      <span class="unseen">${title}${isReached ? "" : ` · ${locked}`}</span>
      ${stars === 0 ? html`<small>${skipped}</small>` : starRow(texts, stars ?? 0)}
    </button>
  </li>`;
}

function chapter(view: View, name: string, index: number, current: number) {
  const { model } = view;
  const { stagesAChapter } = catalogue();
  const stages = allStages().splice(index * stagesAChapter, stagesAChapter);
  const [won, most] = [starsIn(stages), 3 * stages.length];
  return html`<section class="chapter chapter-${index + 1}">
    <h3>
      ${picture({ stage: stages[0] ?? 1 }, { ...model.styleFor("journey"), look: "garden" })}
      <span>${name}</span>
      <small role="img" aria-label=${model.texts.journey.starsOf(won, most)}>${icon("star")}${won}/${most}</small>
    </h3>
    <ol>${stages.map((stage) => stop(view, stage, current))}</ol>
  </section>`;
}

export function journeyMap(view: View) {
  const { model, actions } = view;
  const { journey } = model.texts;
  const next = stageToPlay(model.menu === "journey" ? model.status?.game.stage : undefined);
  const canSkip = starsOf(next) === undefined && hasStageAfter(next);
  const skip = toBoard(view, () => actions.skipStage(next));
  const play = toBoard(view, () => actions.playStage(next));
  return html`<div class="body chapters">
      ${journey.chapters.map((name, index) => chapter(view, name, index, next))}
    </div>
    <div class="bottom row">
      ${canSkip ? button(journey.skipIt, skip, { icon: "skip", look: "stacked" }) : ""}
      ${button(stageTitle(model.texts, next), play, { icon: "play", look: "primary" })}
    </div>`;
}
