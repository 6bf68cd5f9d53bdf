// Who has which snake and which controls: in short on the board, and in full on a sheet.

import { html } from "lit/html.js";
import { steering } from "../app/hints.ts";
import { seatKeyLabels } from "../app/keys.ts";
import type { ReadonlyModel } from "../app/model.ts";
import { chosenMultiplayer, MOST_PLAYERS } from "../app/multiplayer.ts";
import { type MultiplayerGame, multiplayerOn, seatName } from "../app/seats.ts";
import { rivalRange, type Standing } from "../engine/index.ts";
import { DEFAULT_SEAT_KEYS, placesOf, SEAT_WAYS } from "../storage/seat-keys.ts";
import { opens, toBoard } from "./panels.ts";
import { portrait } from "./standings.ts";
import type { View } from "./view.ts";
import { between, button, fieldOf, numbered, options, select, toggle } from "./widgets.ts";

const SIZES = ["12x12", "16x16", "20x20", "28x28", "40x40"];

const padOf = ({ pads }: ReadonlyModel, seat: number) =>
  [...pads].find(([, owner]) => owner === seat)?.[0];

/** A rival's nature, or all the ways in which a player can steer. */
function caption(
  model: ReadonlyModel,
  { texts, game, role }: MultiplayerGame,
  { seat, rival }: Standing,
) {
  const { multiplayer } = texts;
  if (rival)
    return `${multiplayer.skills[(game.skill ?? 0) - 1]} · ${multiplayer.temperaments[rival[1]]}`;
  if (seat === 0 && role !== "own") return "";
  const { isShared, isFacing, device, pads } = model;
  const pad = isShared ? padOf(model, seat) : [...pads.keys()][0];
  const touch = isFacing ? seat < 2 && multiplayer.ownHalf : device.isTouch && multiplayer.swipes;
  const keys = isShared ? seatKeyLabels(model, seat).join(" ") : steering(model, "board")?.all;
  const lack = isFacing && !touch && multiplayer.needsKeys;
  const more = pad === undefined ? lack : multiplayer.pad(pad + 1);
  return [touch || keys, more].filter(Boolean).join(" · ");
}

function seatRow(
  model: ReadonlyModel,
  shown: MultiplayerGame,
  standing: Standing,
  controls?: unknown,
) {
  return html`<li>
    ${portrait(model, standing.seat)}
    <span>${seatName(shown, standing.seat)}<small>${caption(model, shown, standing)}</small></span>
    ${controls}
  </li>`;
}

export function playersCard(view: View, shown: MultiplayerGame) {
  const { model, actions } = view;
  const { texts, scoreboard } = shown;
  const start = toBoard(view, () => actions.perform("confirm"));
  // In an arena the rivals are too many to list, and the ranking has them.
  const listed = scoreboard.standings.filter(({ rival }) => scoreboard.round || !rival);
  return html`<ul class="seats" aria-label=${texts.sheets.lobby}>${listed.map((standing) => seatRow(model, shown, standing))}</ul>
    <div class="row">
      ${button(texts.start, start, { icon: "play", look: "primary" })}
      ${model.isFixed && !model.isShared ? "" : button(texts.sheets.lobby, opens(view, "lobby"), { icon: "people" })}
    </div>`;
}

function seatControls({ model, actions }: View, seat: number) {
  const { texts, rebinding, pads } = model;
  const { multiplayer } = texts;
  const [name, labels] = [multiplayer.player(seat + 1), seatKeyLabels(model, seat)];
  const key = (place: number, way: number) => html`<button
    aria-pressed=${rebinding === place}
    @click=${(event: Event) => {
      (event.currentTarget as HTMLElement).focus();
      actions.waitForKey(place);
    }}
    @blur=${() => actions.waitForKey(undefined)}
  ><small>${texts.actions[SEAT_WAYS[way] ?? "up"]}</small> ${rebinding === place ? "…" : labels[way]}</button>`;
  const named = [...pads.keys()].map((place) => [place, multiplayer.pad(place + 1)] as const);
  const choosePad = (event: Event) => {
    const { value } = fieldOf(event);
    actions.seatPad(seat, value ? Number(value) : undefined);
  };
  const padSelect = html`<select aria-label=${multiplayer.padFor(name)} @input=${choosePad}>
    ${options([["", multiplayer.noPad], ...named], padOf(model, seat) ?? "")}
  </select>`;
  return html`<div class="seat-keys" role="group" aria-label=${name}>${placesOf(seat).map(key)}${pads.size ? padSelect : ""}</div>`;
}

/** How many play, against how many of what skill. */
export function multiplayerChoices({ model, actions }: View) {
  const { multiplayer: words } = model.texts;
  const multiplayer = chosenMultiplayer(model);
  const { players } = multiplayer;
  const count = (name: "players" | "rivals" | "skill", entries: (readonly [number, unknown])[]) =>
    select(words[name], options(entries, multiplayer[name]), (value) =>
      actions.chooseMultiplayer({ [name]: Number(value) }),
    );
  return [
    count("players", numbered(between(Math.min(players, 1), MOST_PLAYERS))),
    count("rivals", numbered(between(...rivalRange(model.chosenMode, players)))),
    count(
      "skill",
      words.skills.map((name, index) => [index + 1, name] as const),
    ),
  ];
}

function boardChoices({ model, actions }: View) {
  const { texts, chosenMode } = model;
  const { board, wrap } = chosenMultiplayer(model);
  const usual = chosenMode === "arena" ? texts.multiplayer.fittingBoard : texts.multiplayer.usual;
  const sizes = [
    ...(board === "given" ? [[board, texts.givenBoard] as const] : []),
    ["", usual] as const,
    ...SIZES.map((size) => [size, size.replace("x", " × ")] as const),
  ];
  return [
    select(texts.boardChoice, options(sizes, board), (size) =>
      actions.chooseMultiplayer({ board: size }),
    ),
    toggle(texts.wrap, wrap, (isOn) => actions.chooseMultiplayer({ wrap: isOn })),
  ];
}

export function lobby(view: View) {
  const { model, actions } = view;
  const shown = multiplayerOn(model);
  if (!shown) return "";
  const { texts, scoreboard } = shown;
  const { multiplayer } = texts;
  const row = (standing: Standing) =>
    seatRow(
      model,
      shown,
      standing,
      model.isShared && !standing.rival ? seatControls(view, standing.seat) : "",
    );
  const resetKeys = () => actions.changeSetting("seatKeys", DEFAULT_SEAT_KEYS);
  const help =
    typeof model.rebinding === "number"
      ? texts.pressAKey
      : model.isShared
        ? multiplayer.sharing
        : multiplayer.invitation;
  return html`<div class="body">
      ${model.isFixed ? "" : html`<div class="choices">${multiplayerChoices(view)}${boardChoices(view)}</div>`}
      <p class="help" aria-live="polite">${help}</p>
      <ul class="seats">${scoreboard.standings.map(row)}</ul>
    </div>
    <div class="bottom row">
      ${model.isShared ? button(texts.resetKeys, resetKeys) : ""}
      ${button(texts.play, toBoard(view, actions.startChosen), { icon: "play", look: "primary" })}
    </div>`;
}
