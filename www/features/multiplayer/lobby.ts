// Who has which snake and which controls.

import { chooseBoard } from "../../core/actions/choices.ts";
import { waitForKey } from "../../core/actions/screens.ts";
import { changeSettings } from "../../core/actions/settings.ts";
import type { ReadonlyModel, Screen, View } from "../../core/model/index.ts";
import { steering } from "../../core/queries/hints.ts";
import { seatKeyLabels } from "../../core/queries/keys.ts";
import { joined } from "../../core/text/index.ts";
import { fromButton, toBoard } from "../../core/views/panels.ts";
import {
  DEFAULT_SEAT_KEYS,
  MULTIPLAYER_SIZES,
  SEAT_WAYS,
  type Standing,
} from "../../engine/index.ts";
import { placesOf } from "../../storage/records/keys.ts";
import { button, fieldOf, html, options, select } from "../../ui/index.ts";
import { doorField } from "../menu/door.ts";
import { sizeChoices } from "../menu/option-fields.ts";
import { seatPad, startChosen } from "./actions.ts";
import { type Shown, seatName, shownOf } from "./seats.ts";
import { portrait } from "./standings.ts";
import { wordsFor } from "./words.ts";

/** A rival's nature, or all the ways in which a player can steer. */
function caption(
  model: ReadonlyModel,
  { texts, game, role, seat: own }: Shown,
  { seat, rival }: Standing,
) {
  const words = wordsFor(texts);
  if (rival) return joined([texts.skills[(game.skill ?? 0) - 1], words.temperaments[rival[1]]]);
  if (seat === own && role !== "own") return "";
  const { isShared, isFacing, device, gamepads } = model;
  const pad = isShared ? gamepads.placeOf(seat) : [...gamepads.seats.keys()][0];
  const touch = isFacing ? seat < 2 && texts.ownHalf : device.isTouch && words.swipes;
  const keys = isShared ? seatKeyLabels(model, seat).join(" ") : steering(model, "board")?.all;
  const lack = isFacing && !touch && words.needsKeys;
  return joined([touch || keys, pad === undefined ? lack : words.pad(pad + 1)]);
}

export const seatRow = (
  model: ReadonlyModel,
  shown: Shown,
  standing: Standing,
  controls?: unknown,
) =>
  html`<li>
    ${portrait(model, standing.seat)}
    <span>${seatName(shown, standing.seat)}<small>${caption(model, shown, standing)}</small></span>
    ${controls}
  </li>`;

function seatControls({ model, run }: View, seat: number) {
  const { texts, screen, gamepads } = model;
  const words = wordsFor(texts);
  const [name, labels] = [texts.player(seat + 1), seatKeyLabels(model, seat)];
  const key = (place: number, way: number) => html`<button
    aria-pressed=${screen?.rebinding === place}
    @click=${fromButton(() => run(waitForKey, place))}
    @blur=${() => run(waitForKey)}
  ><small>${texts.actions[SEAT_WAYS[way] ?? "up"]}</small> ${screen?.rebinding === place ? "…" : labels[way]}</button>`;
  const named = [...gamepads.seats.keys()].map((place) => [place, words.pad(place + 1)] as const);
  const choosePad = (event: Event) => {
    const { value } = fieldOf(event);
    run(seatPad, seat, value ? Number(value) : undefined);
  };
  const padSelect = html`<select aria-label=${words.padFor(name)} @input=${choosePad}>
    ${options([["", words.noPad], ...named], gamepads.placeOf(seat) ?? "")}
  </select>`;
  return html`<div class="seat-keys" role="group" aria-label=${name}>${placesOf(seat).map(key)}${named.length ? padSelect : ""}</div>`;
}

/** How many play, against how many of what skill. */
export const seatChoices = (view: View) =>
  (["players", "rivals", "skill"] as const).map((name) => doorField(view, name));

function boardSelect({ model: { texts, chosen }, run }: View) {
  const sizes = [
    ...(chosen.board === "given" ? [["given", texts.givenBoard] as const] : []),
    ["", chosen.mode === "arena" ? wordsFor(texts).fittingBoard : texts.usual] as const,
    ...sizeChoices(MULTIPLAYER_SIZES),
  ];
  return select(texts.boardChoice, options(sizes, chosen.board), (size) => run(chooseBoard, size));
}

export function lobby(view: View, { rebinding }: Screen<"lobby">) {
  const { model, run } = view;
  const { texts, status, isShared } = model;
  if (!status?.scoreboard) return "";
  const [shown, words] = [shownOf(texts, status), wordsFor(texts)];
  // On a touch screen the first two players swipe.
  const swipes = (seat: number) => model.isFacing && seat < 2 && !model.gamepads.seats.size;
  const usesKeys = ({ seat, rival }: Standing) => isShared && !rival && !swipes(seat);
  const hasKeys = status.scoreboard.standings.some(usesKeys);
  const row = (standing: Standing) =>
    seatRow(model, shown, standing, usesKeys(standing) ? seatControls(view, standing.seat) : "");
  const resetKeys = () => run(changeSettings, { seatKeys: DEFAULT_SEAT_KEYS });
  const advice = hasKeys ? words.sharing : isShared ? words.facing : words.invitation;
  return html`<div class="body">
      ${model.embedding.isFixed ? "" : html`<div class="choices">${seatChoices(view)}${boardSelect(view)}${doorField(view, "wrap")}</div>`}
      <p class="help" aria-live="polite">${rebinding === undefined ? advice : texts.pressAKey}</p>
      <ul class="seats">${status.scoreboard.standings.map(row)}</ul>
    </div>
    <div class="bottom row">
      ${hasKeys ? button(texts.resetKeys, resetKeys) : ""}
      ${button(texts.play, toBoard(view, startChosen), { icon: "play", look: "primary" })}
    </div>`;
}
