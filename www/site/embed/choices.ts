// The Embed screen's controls: every option of the game, and how it is shown.

import { live } from "lit/directives/live.js";
import { html } from "lit/html.js";
import { scoreAndTime } from "../../app/figures.ts";
import { MOST_PLAYERS } from "../../app/multiplayer.ts";
import { allStages } from "../../app/progress.ts";
import { stageTitle } from "../../app/stage-words.ts";
import { particulars } from "../../app/verdicts.ts";
import { COLORS, cssColor } from "../../element/attribute-names.ts";
import { queryOf } from "../../element/link-writer.ts";
import {
  factsOf,
  isForScore,
  modes,
  nearestRivals,
  type OptionName,
  rivalRange,
  type Summary,
  takes,
} from "../../engine/index.ts";
import type { Mode } from "../../public/engine";
import { FOOD_COUNTS, LOOK_CHOICES } from "../../storage/choices.ts";
import { LANGUAGES } from "../../text/index.ts";
import {
  between,
  button,
  fieldOf,
  numbered,
  options,
  select,
  toggle,
  tool,
} from "../../views/widgets.ts";
import {
  choice,
  count,
  flag,
  labelField,
  optionProblem,
  speedField,
  twistField,
  typed,
} from "../studio/fields.ts";
import { mapPicture } from "../studio/map-picture.ts";
import { requestOf } from "../studio/tag.ts";
import type { Form, RunUse } from "./form.ts";

const USUAL_COLORS = {
  "field-color": "#fbedc0",
  "snake-color": "#1fa874",
  "food-color": "#e5383b",
};

/** With the whole tag, so that the level comes back with all that was chosen here. */
function toMaker(form: Form, label: string) {
  return html`<a href="maker.html?lang=${form.language}#${queryOf(form.tag)}">${label}</a>`;
}

function mapField(form: Form) {
  const { tag, texts } = form;
  if (!tag.map) return toMaker(form, texts.drawMap);
  const remove = () => form.change({ map: undefined, cols: 16, rows: 16 });
  return html`<div class="own-map">
    ${mapPicture(tag.map)}${toMaker(form, texts.editMap)}${button(texts.removeMap, remove)}
  </div>`;
}

function seatFields(form: Form) {
  const { multiplayer } = form.gameTexts;
  const players = Number(form.tag.players);
  const seat = (chosen: number) => {
    const rivals = Number(form.tag.rivals) + players - chosen;
    form.change({
      players: chosen,
      rivals: nearestRivals(form.mode, chosen, rivals),
    });
  };
  return [
    select(multiplayer.players, options(numbered(between(0, MOST_PLAYERS)), players), (value) =>
      seat(Number(value)),
    ),
    count(form, multiplayer.rivals, "rivals", between(...rivalRange(form.mode, players))),
    choice(
      form,
      multiplayer.skill,
      "skill",
      multiplayer.skills.map((name, index) => [`${index + 1}`, name] as const),
    ),
  ];
}

function optionFields(form: Form) {
  const { texts, words, gameTexts, mode, tag } = form;
  const hasMap = takes(mode, "map") && !!tag.map;
  const sides = between(takes(mode, "players") ? 10 : 4, 64);
  const stages = () =>
    allStages().map((stage) => [`${stage}`, stageTitle(gameTexts, stage)] as const);
  const fields: [OptionName, () => unknown][] = [
    ["players", () => seatFields(form)],
    [
      "stage",
      () => choice(form, gameTexts.stage, "stage", [["", texts.readersStage], ...stages()]),
    ],
    ["date", () => typed(form, texts.date, "date", texts.today, "text")],
    ["cols", () => (hasMap ? "" : count(form, words.cols, "cols", sides))],
    ["rows", () => (hasMap ? "" : count(form, words.rows, "rows", sides))],
    ["foods", () => count(form, words.foods, "foods", FOOD_COUNTS)],
    ["goal", () => typed(form, words.goal, "goal", gameTexts.noLimit)],
    [
      "seconds",
      () =>
        typed(
          form,
          words.seconds,
          "seconds",
          takes(mode, "players") ? texts.usual : gameTexts.noLimit,
        ),
    ],
    ["seed", () => typed(form, texts.seed, "seed", texts.random)],
    ["wrap", () => flag(form, gameTexts.wrap, "wrap")],
  ];
  const names = modes().map((name) => [name, gameTexts.modes[name][0]] as const);
  return html`<div class="choices">
      ${select(texts.mode, options(names, mode), (name) => form.chooseMode(name as Mode))}
      ${fields.map(([option, field]) => (takes(mode, option) ? field() : ""))}
    </div>
    ${optionProblem(form)}
    ${takes(mode, "map") ? mapField(form) : ""}
    ${speedField(form, mode)}
    ${takes(mode, "twists") ? twistField(form, mode) : ""}`;
}

function runFields(form: Form, game: Summary) {
  const { texts, tag } = form;
  const uses = Object.entries(texts.uses).filter(
    ([use]) => use !== "challenge" || isForScore(game),
  );
  return html`<p><b>${scoreAndTime(form.gameTexts, game)}</b><small>${particulars(form.gameTexts, game)}</small></p>
    ${select(texts.use, options(uses, tag.challenge ? "challenge" : "replay"), (use) => form.useRun(use as RunUse))}
    ${game.mode === "classic" ? toMaker(form, texts.editMap) : ""}`;
}

export function gameChoices(form: Form) {
  const { recorded: run, texts } = form;
  return html`${labelField(form, texts.label, texts.label)}
    ${run ? runFields(form, run.game) : [optionFields(form), html`<small>${texts.challengeNote}</small>`]}`;
}

function colorField(form: Form, name: keyof typeof COLORS) {
  const { texts, tag } = form;
  const shown = cssColor(tag[name] ?? "");
  // Only the garden takes colours.
  const look =
    factsOf(form.recorded?.game.mode ?? form.mode).look === "garden" && tag.look === "auto"
      ? "auto"
      : "garden";
  const paint = (event: Event) =>
    form.change({ [name]: fieldOf(event).value.slice(1), look }, name);
  return html`<div class="color">
    <label class="field"><span>${texts.colors[name]}</span><input
      type="color"
      .value=${live(/^#[\da-f]{6}$/i.test(shown) ? shown : USUAL_COLORS[name])}
      @input=${paint}
    ></label>
    ${tool("close", texts.resetColor(texts.colors[name]), () => form.change({ [name]: undefined }), { isIdle: !tag[name] })}
  </div>`;
}

export function lookChoices(form: Form) {
  const { texts, gameTexts, tag } = form;
  const looks = LOOK_CHOICES.map((look) => [look, gameTexts.looks[look]] as const);
  const { challenge, locked = false } = requestOf(tag);
  return html`<div class="choices">
      ${choice(form, gameTexts.look, "look", looks)}
      ${choice(form, gameTexts.theme, "theme", [["", texts.readersOwn], ...Object.entries(gameTexts.themes)])}
      ${choice(form, gameTexts.language, "lang", [["", texts.asThePage], ...LANGUAGES])}
    </div>
    <div class="choices">${(Object.keys(COLORS) as (keyof typeof COLORS)[]).map((name) => colorField(form, name))}</div>
    <small>${texts.colorNote}</small>
    <div>
      ${challenge ? "" : toggle(texts.locked, locked, (isOn) => form.change({ locked: isOn }))}
      ${flag(form, texts.muted, "muted")}
      ${flag(form, texts.autopilot, "autopilot")}
    </div>
    ${typed(form, texts.shareUrl, "share-url", texts.yourPost, "url")}
    ${form.fault?.option === "share-url" ? optionProblem(form) : ""}`;
}
