import { keyed } from "lit/directives/keyed.js";
import { html } from "lit/html.js";
import { taskOf } from "../../app/challenges.ts";
import { withPace } from "../../app/provenance.ts";
import { outcomeOf } from "../../app/verdicts.ts";
import { queryOf } from "../../element/link-writer.ts";
import { FOOD_COUNTS } from "../../storage/choices.ts";
import { type Icon, icon } from "../../views/icons.ts";
import { button, toggle } from "../../views/widgets.ts";
import {
  count,
  flag,
  labelField,
  openingLine,
  optionProblem,
  speedField,
  twistField,
  typed,
  undoButtons,
} from "../studio/fields.ts";
import { backToGame } from "../studio/site.ts";
import { linkWay, scriptWay } from "../studio/ways.ts";
import { newSeed, runIn } from "./level.ts";
import { levelsPane } from "./levels-pane.ts";
import type { Pane, Workshop } from "./workshop.ts";

const TABS: Record<Pane, Icon> = {
  draw: "rename",
  rules: "settings",
  try: "play",
  share: "share",
  levels: "modes",
};

/** The game needs the keys at once, and a button that has gone must hand its focus on. */
function goTo(shop: Workshop, pane: Pane): void {
  shop.set({ pane });
  if (pane === "try") document.querySelector("tanchi-snake")?.focus();
  else if (document.activeElement === document.body) {
    document.querySelector<HTMLElement>(".side button")?.focus({ preventScroll: true });
  }
}

function rulesPane(shop: Workshop) {
  const { texts, words, gameTexts, tag, map } = shop;
  const drawn = map.replace(/[^f]/g, "").length;
  const isOffered = drawn > 0 && `${drawn}` !== tag.goal;
  return html`<div class="choices">
      ${typed(shop, words.goal, "goal", gameTexts.noLimit)}
      ${typed(shop, words.seconds, "seconds", gameTexts.noLimit)}
      ${count(shop, words.foods, "foods", FOOD_COUNTS)}
      ${flag(shop, gameTexts.wrap, "wrap")}
    </div>
    ${optionProblem(shop)}
    ${isOffered ? button(texts.eatAll(drawn), () => shop.change({ goal: drawn })) : ""}
    ${speedField(shop, "classic")}
    ${toggle(texts.sameFood, tag.seed !== undefined, (isOn) => shop.change({ seed: isOn && (runIn(tag)?.seed ?? newSeed()) }))}
    ${twistField(shop, "classic")}`;
}

function tryPane(shop: Workshop, trial: Element | undefined) {
  const { texts, proof, tag, gameTexts } = shop;
  if (!trial) return html`<p class="problem">${shop.problem}</p>`;
  const achievement =
    proof &&
    (proof.goal ? texts.cleared(outcomeOf(proof)) : texts.scored(gameTexts.points(proof.score)));
  return html`<div class="proof ${proof ? "proved" : ""}">
      <p role="status">${(achievement && withPace(gameTexts, proof, achievement)) ?? (tag.goal ? texts.clearIt : texts.playIt)}</p>
      ${proof ? button(texts.shareIt, () => goTo(shop, "share"), { icon: "flag", look: "primary" }) : ""}
    </div>
    ${trial}`;
}

function sharePane(shop: Workshop) {
  const { texts, proof, output, gameTexts, tag } = shop;
  const toEmbed = `embed.html?lang=${shop.language}#${queryOf({ ...output, script: tag.script })}`;
  const note = proof
    ? html`<b>${withPace(gameTexts, proof, taskOf(gameTexts, proof))}</b><small>${texts.carriesRun}</small>`
    : html`<b>${texts.unproved}</b><small>${texts.unprovedNote}</small>`;
  return html`${
    output
      ? html`<div class="proof ${proof ? "proved" : ""}">
          <p>${note}</p>${proof ? "" : button(texts.tabs.try, () => goTo(shop, "try"), { icon: "play" })}
        </div>`
      : html`<p class="problem">${shop.problem}</p>`
  }
    ${shop.caution ? optionProblem(shop) : ""}
    ${linkWay(shop, "primary")}
    ${scriptWay(shop)}
    ${output ? html`<a href=${toEmbed}>${texts.moreOnEmbed}</a>` : ""}`;
}

/** `side` is the pane beside the board, where there is room for both. */
export function makerScreen(
  shop: Workshop,
  drawing: unknown,
  side: Pane,
  trial: Element | undefined,
) {
  const { texts, words, pane } = shop;
  const tab = ([name, picture]: [string, Icon]) => html`<button
    class="stacked to-${name} ${name === side ? "beside" : ""}"
    aria-current=${name === pane}
    @click=${() => goTo(shop, name as Pane)}
  >${icon(picture)}<span>${texts.tabs[name as Pane]}</span></button>`;
  const panes = {
    draw: rulesPane,
    rules: rulesPane,
    try: tryPane,
    share: sharePane,
    levels: levelsPane,
  };
  return html`<header class="over-${pane}">
      <a class="back" href=${backToGame(shop.language)} title=${words.back}>${icon("left")}<span class="unseen">${words.back}</span></a>
      <h1>${texts.title}</h1>
      ${labelField(shop, texts.name, texts.namePrompt)}
      ${undoButtons(shop)}
      <p class="problem warning" role="alert">${shop.warning}</p>
      ${openingLine(shop)}
    </header>
    <section class="drawing ${pane === "draw" ? "shown" : ""}" aria-label=${texts.tabs.draw}>${drawing}</section>
    <nav aria-label=${texts.steps}>${Object.entries(TABS).map(tab)}</nav>
    ${keyed(side, html`<section class="stack side ${side}-pane ${pane === "draw" ? "" : "shown"}" aria-labelledby="side"><h2 id="side" class="unseen">${texts.tabs[side]}</h2>${panes[side](shop, trial)}</section>`)}`;
}
