import { html } from "lit/html.js";
import { isForKids } from "../app/picks.ts";
import { journeyLine, questLine } from "../app/stage-words.ts";
import { catalogue, factsOf, hasStages, modes, takes } from "../engine/index.ts";
import type { Mode } from "../public/engine";
import { BOARD_SIZES, FOOD_COUNTS } from "../storage/choices.ts";
import { multiplayerChoices } from "./lobby.ts";
import { toBoard } from "./panels.ts";
import { picture } from "./pictures.ts";
import { speedPicker } from "./speeds.ts";
import { unfinishedList } from "./unfinished.ts";
import type { View } from "./view.ts";
import { button, numbered, options, select, toggle, tool } from "./widgets.ts";

/** These come first and large. The rest are the classics that the game grew from. */
const LEADING: Mode[] = ["classic", "journey", "quest", "duel", "arena"];

function modeButton(view: View, mode: Mode) {
  const { model, actions } = view;
  if (hasStages(mode)) return stageButton(view, mode);
  const [name, line] = model.texts.modes[mode];
  const isChosen = mode === model.chosenMode;
  const choose = isChosen ? toBoard(view, actions.play) : () => actions.choose("mode", mode);
  return html`<button class="mode" title=${line} aria-pressed=${isChosen} @click=${choose}>
    ${picture({ mode }, model.styleFor(mode))}
    <span><b>${name}</b><small>${line}</small></span>
  </button>`;
}

/** The journey and the quest are chosen on screens of their own. */
function stageButton(view: View, mode: "journey" | "quest") {
  const { model, actions } = view;
  const line = mode === "journey" ? journeyLine(model.texts) : questLine(model.texts);
  return html`<button class="mode" title=${line} @click=${() => actions.openSheet(mode)}>
    ${picture({ mode }, model.styleFor(mode))}
    <span><b>${model.texts.modes[mode][0]}</b><small>${line}</small></span>
  </button>`;
}

function boardSelect({ model: { texts, settings }, actions }: View) {
  const chosen = settings.get("board");
  const sizes = BOARD_SIZES.map((size) => [size, size.replace("x", " × ")] as const);
  const layouts = catalogue().rockLayouts.map(
    (_, index) => [`${index + 1}`, texts.layouts[index]] as const,
  );
  const choices = html`${options(settings.isPinned("board") ? [["given", texts.givenBoard]] : [], chosen)}
    <optgroup label=${texts.sizes}>${options(sizes, chosen)}</optgroup>
    <optgroup label=${texts.rockLayouts}>${options(layouts, chosen)}</optgroup>`;
  return select(texts.boardChoice, choices, (board) => actions.choose("board", board));
}

/** Shows one of several things in room enough for any, so that nothing moves under the pointer. */
const oneOf = (things: unknown[], shown: number, look: string) =>
  html`<div class="one-of ${look}">
    ${things.map((thing, index) => html`<div class=${index === shown ? "" : "absent"}>${thing}</div>`)}
  </div>`;

function kidsButton(view: View) {
  const { model, actions } = view;
  const isPressed = !!model.status && isForKids(model.status.game);
  const act = isPressed ? actions.leaveGently : toBoard(view, actions.playGently);
  return button(model.texts.forKids, () => act(), {
    icon: "heart",
    look: "stacked for-kids",
    isPressed,
  });
}

export function modePicker(view: View) {
  const { model, actions } = view;
  const { texts, settings } = model;
  if (!model.status) return "";
  const mode = model.chosenMode;
  const level = model.chosenOptions.level ?? factsOf(mode).level ?? 1;
  const speeds = speedPicker(texts, level, (chosen) => actions.choose(`level:${mode}`, chosen));
  const boardChoices = html`<div class="choices">
    ${boardSelect(view)}
    ${select(texts.foods, options(numbered(FOOD_COUNTS), settings.get("foods")), (chosen) =>
      actions.choose("foods", Number(chosen)),
    )}
    ${toggle(texts.wrap, settings.get("wrap"), (wrap) => actions.choose("wrap", wrap))}
  </div>`;
  const multiplayer = html`<div class="choices">
    ${multiplayerChoices(view)}${tool("people", texts.multiplayer.seatsAndKeys, () => actions.openLobby())}
  </div>`;
  const none = (reason: string) => html`<p class="empty">${reason}</p>`;
  const boards = takes(mode, "map") ? 0 : takes(mode, "players") ? 1 : 2;
  return html`<div class="body">
      ${unfinishedList(view)}
      <div class="modes leading">${LEADING.map((name) => modeButton(view, name))}<slot name="maker"></slot></div>
      <h3 id="classics">${texts.moreModes}</h3>
      <div class="modes classics" role="group" aria-labelledby="classics">
        ${modes().map((name) => (LEADING.includes(name) ? "" : modeButton(view, name)))}
      </div>
      ${oneOf(
        modes().map((name) => texts.named(texts.modes[name][0], texts.modes[name][1])),
        modes().indexOf(mode),
        "summary",
      )}
      <div class="tuning">
        ${oneOf([speeds, none(texts.ownSpeed)], takes(mode, "level") ? 0 : 1, "level")}
        ${oneOf([boardChoices, multiplayer, none(texts.ownBoard)], boards, "map")}
      </div>
      <slot name="menu"></slot>
    </div>
    <div class="bottom row">
      ${kidsButton(view)}
      ${button(texts.watchItPlay, toBoard(view, actions.watchAutopilot))}
      ${button(texts.play, toBoard(view, actions.play), { icon: "play", look: "primary" })}
    </div>`;
}
