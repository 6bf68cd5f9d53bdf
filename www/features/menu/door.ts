// What the screens behind the doors are made of. Opening one leaves the board alone, and a choice
// there brings the door's game.

import { choose } from "../../core/actions/choices.ts";
import { watchAutopilot } from "../../core/actions/codes.ts";
import { play } from "../../core/actions/games.ts";
import { openScreen, whenLoaded } from "../../core/actions/screens.ts";
import {
  type Action,
  ask,
  type Model,
  type PlainScreen,
  type ReadonlyModel,
  type View,
} from "../../core/model/index.ts";
import { joined, type Texts } from "../../core/text/index.ts";
import { toBoard } from "../../core/views/panels.ts";
import { type Mode, partForGame, takes } from "../../engine/index.ts";
import type { ReadonlyChosenGame } from "../../storage/chosen-game.ts";
import { button, html, picture } from "../../ui/index.ts";
import { optionField } from "./option-fields.ts";
import { speedPicker } from "./speed-picker.ts";
import { wordsFor } from "./words.ts";

/** The screen in which a mode is chosen. */
export const doorOf = (model: ReadonlyModel, mode: Mode): PlainScreen =>
  ask("door", model).find(({ modes }) => modes.includes(mode))?.screen ?? "menu";

/** The choices that the open door shows. */
export function shownChoices(model: ReadonlyModel): ReadonlyChosenGame {
  const { chosen, screen } = model;
  const modes = ask("door", model).find((door) => door.screen === screen?.name)?.modes ?? [];
  const [first = chosen.mode] = modes;
  return modes.includes(chosen.mode) ? chosen : chosen.in(first);
}

/** Waits for a mode's part if it must, and comes back to the door. */
function withPartOf(model: Model, mode: Mode, proceed: () => void): void {
  const { screen } = model;
  whenLoaded(model, partForGame({ mode }), () => {
    if (model.screen !== screen) openScreen(model, screen);
    proceed();
  });
}

const chooseMode = (model: Model, mode: Mode) =>
  withPartOf(model, mode, () => choose(model, { mode }));

/** Takes up the open door's mode, and then acts. */
export function inDoor<Given extends unknown[]>(action: Action<Given>): Action<Given> {
  return (model: Model, ...given) => {
    const { mode } = shownChoices(model);
    withPartOf(model, mode, () => {
      if (mode !== model.chosen.mode) choose(model, { mode });
      action(model, ...given);
    });
  };
}

/** The control of a number or a flag. */
export const doorField = ({ model, run }: View, name: keyof Texts["options"]) =>
  optionField(model.texts, shownChoices(model).options, name, (change) =>
    run(inDoor(choose), change),
  );

/** A second press plays it. */
function modeButton(view: View, mode: Mode, own?: unknown) {
  const { model, run } = view;
  const isShown = mode === shownChoices(model).mode;
  const pick = isShown ? toBoard(view, inDoor(play)) : () => run(chooseMode, mode);
  return html`<button class="mode" aria-pressed=${isShown} @click=${pick}>
    ${own ?? picture({ mode }, model.style(mode))}
    <span><b>${model.texts.modes[mode]}</b><small>${wordsFor(model).lines[mode]}</small></span>
  </button>`;
}

/** `pictures` are for modes whose games the menu's part cannot draw. */
export const modeButtons = (
  view: View,
  modes: Mode[],
  pictures: Partial<Record<Mode, unknown>> = {},
) => html`<div class="modes">${modes.map((mode) => modeButton(view, mode, pictures[mode]))}</div>`;

/** It keeps its room in a mode that has no such choice, so that nothing moves under the pointer. */
export function speedChoice({ model, run }: View) {
  const { mode, level = 1 } = shownChoices(model).options;
  const hasChoice = takes(mode, "level");
  const picker = speedPicker(model.texts, level, (to) => run(inDoor(choose), { level: to }));
  return html`<div class="speed-choice">
    <div class=${hasChoice ? "" : "absent"}>${picker}</div>
    ${hasChoice ? "" : html`<p>${wordsFor(model).ownSpeed}</p>`}
  </div>`;
}

/** Twists, the autopilot and Play. */
export function doorButtons(view: View, start: Action = play) {
  const { model, run } = view;
  const [words, { mode, twists }] = [wordsFor(model), shownChoices(model)];
  const hasTwists = takes(mode, "twists");
  const toTwists = () => hasTwists && run(inDoor(openScreen), "twists");
  const twistsLabel = joined([words.twists, hasTwists && twists.length && `${twists.length}`]);
  return html`<div class="bottom row">
    ${button(twistsLabel, toTwists, { icon: "star", look: "stacked", isIdle: !hasTwists })}
    ${button(words.watchItPlay, toBoard(view, inDoor(watchAutopilot)), { icon: "film", look: "stacked" })}
    ${button(model.texts.play, toBoard(view, inDoor(start)), { icon: "play", look: "primary" })}
  </div>`;
}
