import { keyed } from "lit/directives/keyed.js";
import { queryOf } from "../../core/address/link-writer.ts";
import { taskOf } from "../../core/queries/challenges.ts";
import { outcomeOf } from "../../core/queries/figures.ts";
import { withPace } from "../../core/queries/provenance.ts";
import { type LookName, offered, SCENERIES } from "../../engine/index.ts";
import { wordsFor as wardrobeWords } from "../../features/wardrobe/words.ts";
import { button, html, type Icon, icon, picture, radios, toggle } from "../../ui/index.ts";
import { PLAIN_STYLE } from "../editor/art.ts";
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
import { linkOutput, scriptOutput } from "../editor/outputs.ts";
import { backToGame } from "../editor/site.ts";
import { isPuzzle } from "./kinds.ts";
import { mustBeWon, newSeed, runIn } from "./level.ts";
import { levelsPane } from "./levels-pane.ts";
import type { Maker, Pane } from "./maker.ts";
import { messagePane, packNote } from "./pack-panes.ts";
import { puzzleNote, puzzleRulesPane, verdictBar } from "./puzzle-panes.ts";
import { isPack } from "./stored-levels.ts";

const TABS: Record<Pane, Icon> = {
  draw: "rename",
  rules: "settings",
  try: "play",
  share: "share",
  levels: "modes",
};

const PACK_TABS: typeof TABS = { ...TABS, draw: "menu", rules: "rename" };

/** The game needs the keys at once, and a button that has gone must hand its focus on. */
function goTo(maker: Maker, pane: Pane): void {
  maker.set({ pane });
  if (pane === "try") document.querySelector("tanchi-snake")?.focus();
  else if (document.activeElement === document.body) {
    document.querySelector<HTMLElement>(".side button")?.focus({ preventScroll: true });
  }
}

/** The journey's places. A level with any other look keeps that until one is chosen. */
function sceneryField(maker: Maker) {
  const { looks } = wardrobeWords(maker);
  return radios({
    name: "sceneries",
    label: maker.texts.scenery,
    values: ["garden", ...SCENERIES] as const,
    chosen: maker.tag.look === "auto" ? "garden" : (maker.tag.look as LookName),
    nameOf: (look) => looks[look],
    show: (look) => picture({ mode: "maze" }, { ...PLAIN_STYLE, look }),
    choose: (look) => maker.change({ look: look === "garden" ? "auto" : look }),
  });
}

function rulesPane(maker: Maker) {
  const { texts, words, gameTexts, tag, map } = maker;
  const drawn = map.replace(/[^f]/g, "").length;
  const isOffered = drawn > 0 && `${drawn}` !== tag.goal;
  return html`<div class="choices">
      ${ruleFields(maker, "classic")}
      ${count(maker, words.foods, "foods", offered({}, "foods"))}
      ${flag(maker, gameTexts.options.wrap.label, "wrap")}
    </div>
    ${optionProblem(maker)}
    ${isOffered ? button(texts.eatAll(drawn), () => maker.change({ goal: drawn })) : ""}
    ${speedField(maker, "classic")}
    ${toggle(texts.sameFood, tag.seed !== undefined, (isOn) => maker.change({ seed: isOn && (runIn(tag)?.seed ?? newSeed()) }))}
    ${sceneryField(maker)}
    ${twistField(maker, "classic")}`;
}

function runBar(maker: Maker) {
  const { texts, proof, tag, gameTexts } = maker;
  const outcome =
    proof &&
    (mustBeWon(tag)
      ? texts.cleared(outcomeOf(proof))
      : texts.scored(gameTexts.points(proof.score)));
  return html`<div class="proof ${proof ? "proved" : ""}">
    <p role="status">${(outcome && withPace(gameTexts, proof, outcome)) ?? (mustBeWon(tag) ? texts.clearIt : texts.playIt)}</p>
    ${proof ? button(texts.shareIt, () => goTo(maker, "share"), { icon: "flag", look: "primary" }) : ""}
  </div>`;
}

function runNote(maker: Maker) {
  const { texts, proof, gameTexts } = maker;
  const note = proof
    ? html`<b>${withPace(gameTexts, proof, taskOf(gameTexts, proof))}</b><small>${texts.carriesRun}</small>`
    : html`<b>${texts.unproved}</b><small>${texts.unprovedNote}</small>`;
  return html`<div class="proof ${proof ? "proved" : ""}">
    <p>${note}</p>${proof ? "" : button(texts.tabs.try, () => goTo(maker, "try"), { icon: "play" })}
  </div>`;
}

/** What a level, a puzzle and a pack do not share: the second pane, and what is above the trial and the link. */
function viewsFor({ tag }: Maker) {
  if (isPack(tag)) return { rules: messagePane, overTrial: () => "", overLink: packNote };
  if (isPuzzle(tag)) return { rules: puzzleRulesPane, overTrial: verdictBar, overLink: puzzleNote };
  return { rules: rulesPane, overTrial: runBar, overLink: runNote };
}

const tryPane = (maker: Maker, trial: Element | undefined) =>
  trial
    ? html`${viewsFor(maker).overTrial(maker)}${trial}`
    : html`<p class="problem">${maker.problem}</p>`;

function sharePane(maker: Maker) {
  const { texts, output, tag } = maker;
  const toEmbed = `embed.html?lang=${maker.language}#${queryOf({ ...output, script: tag.script })}`;
  return html`${output ? viewsFor(maker).overLink(maker) : html`<p class="problem">${maker.problem}</p>`}
    ${maker.caution ? optionProblem(maker) : ""}
    ${linkOutput(maker, "primary")}
    ${scriptOutput(maker)}
    ${output ? html`<a href=${toEmbed}>${texts.moreOnEmbed}</a>` : ""}`;
}

/** `side` is the pane beside the board, where there is room for both. */
export function makerScreen(
  maker: Maker,
  drawing: unknown,
  side: Pane,
  trial: Element | undefined,
) {
  const { texts, words, pane } = maker;
  const tab = ([name, picture]: [string, Icon]) => html`<button
    class="stacked to-${name} ${name === side ? "beside" : ""}"
    aria-current=${name === pane}
    @click=${() => goTo(maker, name as Pane)}
  >${icon(picture)}<span>${texts.tabs[name as Pane]}</span></button>`;
  const { rules } = viewsFor(maker);
  const panes = {
    draw: rules,
    rules,
    try: tryPane,
    share: sharePane,
    levels: levelsPane,
  };
  return html`<header class="over-${pane}">
      <a class="back" href=${backToGame(maker.language)} title=${words.back}>${icon("left")}<span class="unseen">${words.back}</span></a>
      <h1>${texts.title}</h1>
      ${labelField(maker, texts.name, texts.namePrompt)}
      ${undoButtons(maker)}
      <p class="problem warning" role="alert">${maker.warning}</p>
      ${openingLine(maker)}
    </header>
    <section class="drawing ${pane === "draw" ? "shown" : ""}" aria-label=${texts.tabs.draw}>${drawing}</section>
    <nav aria-label=${texts.steps}>${Object.entries(isPack(maker.tag) ? PACK_TABS : TABS).map(tab)}</nav>
    ${keyed(side, html`<section class="stack side ${side}-pane ${pane === "draw" ? "" : "shown"}" aria-labelledby="side"><h2 id="side" class="unseen">${texts.tabs[side]}</h2>${panes[side](maker, trial)}</section>`)}`;
}
