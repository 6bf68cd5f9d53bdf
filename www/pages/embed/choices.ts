// The Embed screen's controls: every option of the game, and how it is shown.

import { live } from "lit/directives/live.js";
import { COLORS, cssColor } from "../../core/address/attribute-names.ts";
import { queryOf } from "../../core/address/link-writer.ts";
import { MOST_PLAYERS } from "../../core/model/index.ts";
import { scoreAndTime } from "../../core/queries/figures.ts";
import { LANGUAGES } from "../../core/text/index.ts";
import {
  factsOf,
  isForScore,
  MODES,
  type Mode,
  nearestRivals,
  type OptionName,
  type Recorded,
  rangeOf,
  takes,
} from "../../engine/index.ts";
import { stageTitle } from "../../features/journey/names.ts";
import { openPack } from "../../features/packs/reading.ts";
import { particulars } from "../../features/replays/captions.ts";
import { wordsFor as settingsWords } from "../../features/settings/words.ts";
import { wordsFor as wardrobeWords } from "../../features/wardrobe/words.ts";
import { LOOK_CHOICES } from "../../storage/records/choices.ts";
import {
  between,
  button,
  fieldOf,
  html,
  numbered,
  options,
  select,
  toggle,
  tool,
} from "../../ui/index.ts";
import {
  choice,
  count,
  flag,
  labelField,
  optionProblem,
  ruleFields,
  speedField,
  twistField,
  typed,
} from "../editor/fields.ts";
import { mapPicture } from "../editor/map-picture.ts";
import { requestOf } from "../editor/tag.ts";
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
    ${mapPicture(tag.map, tag.mode)}${toMaker(form, texts.editMap)}${button(texts.removeMap, remove)}
  </div>`;
}

function numberField(form: Form, label: string, name: OptionName) {
  const range = rangeOf({ mode: form.mode, players: Number(form.tag.players) }, name);
  return count(form, label, name, between(...range));
}

function seatFields(form: Form) {
  const { players, rivals, skill } = form.gameTexts.options;
  const seated = Number(form.tag.players);
  const seat = (typedValue: string) => {
    const chosen = { mode: form.mode, players: Number(typedValue) };
    const wanted = Number(form.tag.rivals) + seated - chosen.players;
    form.change({ players: chosen.players, rivals: nearestRivals(chosen, wanted) });
  };
  const skills = between(...rangeOf({ mode: form.mode }, "skill")).map(
    (number) => [`${number}`, form.gameTexts.skills[number - 1]] as const,
  );
  return [
    takes(form.mode, "players")
      ? select(players.label, options(numbered(between(0, MOST_PLAYERS)), seated), seat)
      : "",
    numberField(form, rivals.label, "rivals"),
    choice(form, skill.label, "skill", skills),
  ];
}

function optionFields(form: Form) {
  const { texts, words, gameTexts, mode, tag } = form;
  const { stage, wrap } = gameTexts.options;
  const hasMap = takes(mode, "map") && !!tag.map;
  const stages = between(...rangeOf({ mode }, "stage")).map(
    (number) => [`${number}`, mode === "puzzle" ? number : stageTitle(gameTexts, number)] as const,
  );
  const fields: [OptionName, () => unknown][] = [
    ["rivals", () => seatFields(form)],
    [
      "stage",
      () =>
        hasMap ? "" : choice(form, stage.label, "stage", [["", texts.readersStage], ...stages]),
    ],
    [
      "date",
      () =>
        hasMap
          ? ""
          : typed(
              form,
              texts.date,
              "date",
              mode === "puzzle" ? texts.anyDate : texts.today,
              "text",
            ),
    ],
    ["cols", () => (hasMap ? "" : numberField(form, words.cols, "cols"))],
    ["rows", () => (hasMap ? "" : numberField(form, words.rows, "rows"))],
    ["foods", () => numberField(form, words.foods, "foods")],
    ["seconds", () => ruleFields(form, mode)],
    ["seed", () => typed(form, texts.seed, "seed", texts.random)],
    ["wrap", () => flag(form, wrap.label, "wrap")],
  ];
  const names = MODES.map((name) => [name, gameTexts.modes[name]] as const);
  return html`<div class="choices">
      ${select(texts.mode, options(names, mode), (name) => form.chooseMode(name as Mode))}
      ${fields.map(([option, field]) => (takes(mode, option) ? field() : ""))}
    </div>
    ${optionProblem(form)}
    ${takes(mode, "map") ? mapField(form) : ""}
    ${speedField(form, mode)}
    ${takes(mode, "twists") ? twistField(form, mode) : ""}`;
}

function runFields(form: Form, recorded: Recorded) {
  const [{ texts, tag }, { game }] = [form, recorded];
  const uses = Object.entries(texts.uses).filter(
    ([use]) => use !== "challenge" || isForScore(game),
  );
  return html`<p><b>${scoreAndTime(form.gameTexts, game)}</b><small>${particulars(form.gameTexts, recorded)}</small></p>
    ${select(texts.use, options(uses, tag.challenge ? "challenge" : "replay"), (use) => form.useRun(use as RunUse))}
    ${takes(game.mode, "map") ? toMaker(form, texts.editMap) : ""}`;
}

function packFields(form: Form, text: string) {
  const { texts } = form;
  const { title, members } = openPack(text);
  return html`<p><b><bdi>${title}</bdi></b><small>${texts.pack(members.length)}</small></p>
    <div class="opening">${toMaker(form, texts.editMap)}${button(texts.removeMap, () => form.chooseMode("classic"))}</div>`;
}

export function gameChoices(form: Form) {
  const { recorded: run, texts, output } = form;
  if (output?.pack) return packFields(form, output.pack);
  return html`${labelField(form, texts.label, texts.label)}
    ${run ? runFields(form, run) : [optionFields(form), html`<small>${texts.challengeNote}</small>`]}`;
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
  const [{ texts, tag }, words] = [form, settingsWords(form)];
  const looks = LOOK_CHOICES.map((look) => [look, wardrobeWords(form).looks[look]] as const);
  const { challenge, pack, locked = false } = requestOf(tag);
  return html`<div class="choices">
      ${choice(form, wardrobeWords(form).look, "look", looks)}
      ${choice(form, words.theme, "theme", [["", texts.readersOwn], ...Object.entries(words.themes)])}
      ${choice(form, words.language, "lang", [["", texts.asThePage], ...Object.entries(LANGUAGES)])}
    </div>
    <div class="choices">${(Object.keys(COLORS) as (keyof typeof COLORS)[]).map((name) => colorField(form, name))}</div>
    <small>${texts.colorNote}</small>
    <div>
      ${challenge || pack ? "" : toggle(texts.locked, locked, (isOn) => form.change({ locked: isOn }))}
      ${flag(form, texts.muted, "muted")}
      ${flag(form, texts.autopilot, "autopilot")}
      ${flag(form, texts.compact, "compact")}
    </div>
    ${challenge || tag.replies ? typed(form, texts.replies, "replies", ".comment-content", "text") : ""}
    ${typed(form, texts.shareUrl, "share-url", texts.yourPost, "url")}
    ${form.fault?.option === "share-url" ? optionProblem(form) : ""}`;
}
