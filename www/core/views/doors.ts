// The doors that stand beside the board, where the game has a screen to itself.

import type { Status } from "../../engine/index.ts";
import { html, illustration } from "../../ui/index.ts";
import { resume } from "../actions/games.ts";
import { gamesOnOffer } from "../actions/saved-games.ts";
import {
  ask,
  type Door,
  familyOf,
  type Measures,
  type ReadonlyModel,
  type View,
} from "../model/index.ts";
import { cardOf, explainedTwists, fillsFrame } from "../queries/board.ts";
import { standingOf } from "../queries/figures.ts";
import { opens, toBoard } from "./panels.ts";

const MOST_DOORS = 4;

type Face = Pick<Door, "picture" | "name" | "line">;

const tile = ({ picture, name, line }: Face, act: (event: Event) => void) =>
  html`<button class="door" part="button" title=${line} @click=${act}>
    ${picture}<span><b>${name}</b><small>${line}</small></span>
  </button>`;

export const doorButton = (view: View, door: Door) => tile(door, opens(view, door.screen));

function continueButton(view: View) {
  const { model } = view;
  const { texts } = model;
  for (const saved of gamesOnOffer(model)) {
    if (saved.id === model.currentSave?.id) continue;
    const { mode, score } = saved.game;
    const name = familyOf(mode).title?.(texts, saved.game) || texts.modes[mode];
    const line = `${name} · ${standingOf(texts, saved.game) ?? texts.points(score)}`;
    const picture = illustration("#ffd23f", [["M26 14v20l17-10z", "#d23f1c", 7]]);
    return tile({ picture, name: texts.doors.continue, line }, toBoard(view, resume, saved));
  }
  return undefined;
}

/** An unfinished game comes first. The door of the game on the board is the first to give way. */
function buttons(view: View, status: Status | undefined) {
  const { model } = view;
  const unfinished = continueButton(view);
  const hasRoomForAll = !unfinished && doorsOf(model) === "in-a-grid";
  const mode = status?.game.mode ?? model.chosen.mode;
  // A door that comes with a later part is only in the menu.
  const shown = ask("door", model)
    .slice(0, MOST_DOORS)
    .filter(({ modes }) => hasRoomForAll || !modes.includes(mode))
    .map((door) => doorButton(view, door));
  return [unfinished ?? [], shown].flat().slice(0, MOST_DOORS);
}

/** For each view, those that it found when its game was last at rest. */
const found = new WeakMap<View, { key: string; shown: unknown }>();

const hasNoDoors = (model: ReadonlyModel) => fillsFrame(model) || model.source.kind === "room";

/** A docked card has them under it, in a panel that is tall enough. */
export function hasDoorsUnderCard(model: ReadonlyModel): boolean {
  const [card, { measures, embedding, result }] = [cardOf(model), model];
  const isDocked = card === "result" ? result?.role === "own" : card && card !== "countdown";
  return !!isDocked && measures.cards === "over-doors" && !embedding.isFixed && !hasNoDoors(model);
}

/** How they stand just now, if they do. */
export function doorsOf(model: ReadonlyModel): Measures["doors"] {
  const { status, measures, embedding, hasPad } = model;
  if (hasNoDoors(model)) return undefined;
  if (hasDoorsUnderCard(model)) return "in-a-grid";
  // A busy thumb must not find one, and new rules need their room.
  if (embedding.isFixed || (hasPad && model.isSteering) || explainedTwists(model).length)
    return undefined;
  const isBusy = status && (status.race || status.rating || status.puzzle || status.role !== "own");
  return isBusy && (hasPad || measures.doors === "in-a-row") ? undefined : measures.doors;
}

export function doors(view: View) {
  const { model } = view;
  const [{ status, language }, layout] = [model, doorsOf(model)];
  if (!layout) return "";
  const [key, known] = [`${language} ${status?.game.mode} ${layout}`, found.get(view)];
  // Finding them reads the profile, which a running game has no time for.
  const shown = status?.isTicking && known?.key === key ? known.shown : buttons(view, status);
  found.set(view, { key, shown });
  return html`<nav class="doors ${layout}" aria-label=${model.texts.doors.heading}>${shown}</nav>`;
}
