import { ifDefined } from "lit/directives/if-defined.js";
import { choose, chooseBoard } from "../../core/actions/choices.ts";
import { watchAutopilot } from "../../core/actions/codes.ts";
import { play } from "../../core/actions/games.ts";
import { openScreen } from "../../core/actions/screens.ts";
import { familyOf, type View } from "../../core/model/index.ts";
import { toBoard } from "../../core/views/panels.ts";
import { BOARD_SIZES, isForKids, MODES, type Mode, takes } from "../../engine/index.ts";
import { button, html, options, picture, select } from "../../ui/index.ts";
import { leaveKids, playForKids } from "./actions.ts";
import { chosenField, sizeChoices } from "./option-fields.ts";
import { speedPicker } from "./speed-picker.ts";
import { unfinishedList } from "./unfinished.ts";
import { wordsFor } from "./words.ts";

/** These come first and large. The rest are the classics that the game grew from. */
const LEADING: Mode[] = ["classic", "journey", "quest", "duel", "arena"];

function modeButton(view: View, mode: Mode) {
  const { model, run } = view;
  const [{ menu }, [name, usualLine]] = [familyOf(mode), model.texts.modes[mode]];
  const [isChosen, line] = [mode === model.chosen.mode, menu?.line(model) ?? usualLine];
  const pick = isChosen ? toBoard(view, play) : () => run(choose, { mode });
  return html`<button
    class="mode"
    title=${line}
    aria-pressed=${ifDefined(menu ? undefined : isChosen)}
    @click=${menu ? () => run(openScreen, menu.screen) : pick}
  >
    ${picture({ mode }, model.style(mode))}
    <span><b>${name}</b><small>${line}</small></span>
  </button>`;
}

function boardChoices(view: View) {
  const { texts, chosen } = view.model;
  const [words, { board }] = [wordsFor(texts), chosen];
  const layouts = texts.layouts.map((name, index) => [`${index + 1}`, name] as const);
  const boards = html`${options(chosen.hasGivenBoard ? [["given", texts.givenBoard]] : [], board)}
    <optgroup label=${words.sizes}>${options(sizeChoices(BOARD_SIZES), board)}</optgroup>
    <optgroup label=${words.rockLayouts}>${options(layouts, board)}</optgroup>`;
  return html`<div class="choices">
    ${select(texts.boardChoice, boards, (name) => view.run(chooseBoard, name))}
    ${chosenField(view, "foods")}
    ${chosenField(view, "wrap")}
  </div>`;
}

/** Shows one of several things in room enough for any, so that nothing moves under the pointer. */
const oneOf = (things: unknown[], shown: number, look: string) =>
  html`<div class="one-of ${look}">
    ${things.map((thing, index) => html`<div class=${index === shown ? "" : "absent"}>${thing}</div>`)}
  </div>`;

/** The speed and the board of the chosen mode, or why it has no such choice. */
function tuning(view: View) {
  const { texts, chosen } = view.model;
  const [words, { mode, level = 1 }] = [wordsFor(texts), chosen.options];
  const none = (reason: string) => html`<p class="empty">${reason}</p>`;
  const speeds = speedPicker(texts, level, (picked) => view.run(choose, { level: picked }));
  const noBoard = () => none(words.ownBoard);
  const rowOf = (each: Mode) =>
    familyOf(each).choices ?? (takes(each, "map") ? boardChoices : noBoard);
  const rows = [...new Set(MODES.map(rowOf))];
  return html`<div class="tuning">
    ${oneOf([speeds, none(words.ownSpeed)], takes(mode, "level") ? 0 : 1, "level")}
    ${oneOf(
      rows.map((row) => row(view)),
      rows.indexOf(rowOf(mode)),
      "map",
    )}
  </div>`;
}

function kidsButton(view: View) {
  const { model, run } = view;
  const isPressed = isForKids(model.match?.options() ?? {});
  const act = isPressed ? () => run(leaveKids) : toBoard(view, playForKids);
  return button(model.texts.forKids, act, { icon: "heart", look: "stacked for-kids", isPressed });
}

export function modePicker(view: View) {
  const { texts, status, chosen } = view.model;
  if (!status) return "";
  const words = wordsFor(texts);
  const summaries = MODES.map((mode) => texts.named(texts.modes[mode][0], texts.modes[mode][1]));
  return html`<div class="body">
      ${unfinishedList(view)}
      <div class="modes leading">${LEADING.map((mode) => modeButton(view, mode))}<slot name="maker"></slot></div>
      <h3 id="classics">${words.moreModes}</h3>
      <div class="modes classics" role="group" aria-labelledby="classics">
        ${MODES.map((mode) => (LEADING.includes(mode) ? "" : modeButton(view, mode)))}
      </div>
      ${oneOf(summaries, MODES.indexOf(chosen.mode), "summary")}
      ${tuning(view)}
      <slot name="menu"></slot>
    </div>
    <div class="bottom row">
      ${kidsButton(view)}
      ${button(words.watchItPlay, toBoard(view, watchAutopilot))}
      ${button(texts.play, toBoard(view, play), { icon: "play", look: "primary" })}
    </div>`;
}
