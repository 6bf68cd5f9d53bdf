import { keyed } from "lit/directives/keyed.js";
import { html } from "lit/html.js";
import { queryOf } from "../../core/address/link-writer.ts";
import { taskOf } from "../../core/queries/challenges.ts";
import { outcomeOf } from "../../core/queries/figures.ts";
import { withPace } from "../../core/queries/provenance.ts";
import { offered } from "../../engine/index.ts";
import { type Icon, icon } from "../../ui/icons.ts";
import { button, toggle } from "../../ui/widgets.ts";
import {
  count,
  flag,
  labelField,
  openingLine,
  optionProblem,
  ruleFields,
  speedField,
  twistField,
  undoButtons,
} from "../editor/fields.ts";
import { backToGame } from "../editor/site.ts";
import { linkWay, scriptWay } from "../editor/ways.ts";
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
      ${ruleFields(shop, "classic")}
      ${count(shop, words.foods, "foods", offered({}, "foods"))}
      ${flag(shop, gameTexts.options.wrap.label, "wrap")}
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
  const outcome =
    proof &&
    (proof.goal ? texts.cleared(outcomeOf(proof)) : texts.scored(gameTexts.points(proof.score)));
  return html`<div class="proof ${proof ? "proved" : ""}">
      <p role="status">${(outcome && withPace(gameTexts, proof, outcome)) ?? (tag.goal ? texts.clearIt : texts.playIt)}</p>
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
