// Who has which snake and which controls: in short on the board, and in full on a sheet.

import { html } from "lit/html.js";
import { chosenCompany, MOST_PLAYERS } from "../app/company.ts";
import { steering } from "../app/hints.ts";
import { seatKeyLabels } from "../app/keys.ts";
import type { ReadonlyModel } from "../app/model.ts";
import { type Bout, boutOn, seatName } from "../app/seats.ts";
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
function caption(model: ReadonlyModel, { texts, game, role }: Bout, { seat, rival }: Standing) {
  const { company } = texts;
  if (rival) return `${company.skills[(game.skill ?? 0) - 1]} · ${company.temperaments[rival[1]]}`;
  if (seat === 0 && role !== "own") return "";
  const { isShared, isFacing, device, pads } = model;
  const pad = isShared ? padOf(model, seat) : [...pads.keys()][0];
  const touch = isFacing ? seat < 2 && company.ownHalf : device.isTouch && company.swipes;
  const keys = isShared ? seatKeyLabels(model, seat).join(" ") : steering(model, "board")?.all;
  const lack = isFacing && !touch && company.needsKeys;
  const more = pad === undefined ? lack : company.pad(pad + 1);
  return [touch || keys, more].filter(Boolean).join(" · ");
}

function seatRow(model: ReadonlyModel, bout: Bout, standing: Standing, controls?: unknown) {
  return html`<li>
    ${portrait(model, standing.seat)}
    <span>${seatName(bout, standing.seat)}<small>${caption(model, bout, standing)}</small></span>
    ${controls}
  </li>`;
}

export function lineupCard(view: View, bout: Bout) {
  const { model, actions } = view;
  const { texts, contest } = bout;
  const start = toBoard(view, () => actions.perform("confirm"));
  // In an arena the rivals are too many to list, and the ranking has them.
  const listed = contest.standings.filter(({ rival }) => contest.round || !rival);
  return html`<ul class="seats" aria-label=${texts.sheets.lobby}>${listed.map((standing) => seatRow(model, bout, standing))}</ul>
    <div class="row">
      ${button(texts.start, start, { icon: "play", look: "primary" })}
      ${model.isFixed && !model.isShared ? "" : button(texts.sheets.lobby, opens(view, "lobby"), { icon: "people" })}
    </div>`;
}

function seatControls({ model, actions }: View, seat: number) {
  const { texts, rebinding, pads } = model;
  const { company } = texts;
  const [name, labels] = [company.player(seat + 1), seatKeyLabels(model, seat)];
  const key = (place: number, way: number) => html`<button
    aria-pressed=${rebinding === place}
    @click=${(event: Event) => {
      (event.currentTarget as HTMLElement).focus();
      actions.waitForKey(place);
    }}
    @blur=${() => actions.waitForKey(undefined)}
  ><small>${texts.actions[SEAT_WAYS[way] ?? "up"]}</small> ${rebinding === place ? "…" : labels[way]}</button>`;
  const named = [...pads.keys()].map((place) => [place, company.pad(place + 1)] as const);
  const choosePad = (event: Event) => {
    const { value } = fieldOf(event);
    actions.seatPad(seat, value ? Number(value) : undefined);
  };
  const padSelect = html`<select aria-label=${company.padFor(name)} @input=${choosePad}>
    ${options([["", company.noPad], ...named], padOf(model, seat) ?? "")}
  </select>`;
  return html`<div class="seat-keys" role="group" aria-label=${name}>${placesOf(seat).map(key)}${pads.size ? padSelect : ""}</div>`;
}

/** How many play, against how many of what skill. */
export function companyChoices({ model, actions }: View) {
  const { company: words } = model.texts;
  const company = chosenCompany(model);
  const { players } = company;
  const count = (name: "players" | "rivals" | "skill", entries: (readonly [number, unknown])[]) =>
    select(words[name], options(entries, company[name]), (value) =>
      actions.chooseCompany({ [name]: Number(value) }),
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
  const { board, wrap } = chosenCompany(model);
  const usual = chosenMode === "arena" ? texts.company.fittingBoard : texts.company.usual;
  const sizes = [
    ...(board === "given" ? [[board, texts.givenBoard] as const] : []),
    ["", usual] as const,
    ...SIZES.map((size) => [size, size.replace("x", " × ")] as const),
  ];
  return [
    select(texts.boardChoice, options(sizes, board), (size) =>
      actions.chooseCompany({ board: size }),
    ),
    toggle(texts.wrap, wrap, (isOn) => actions.chooseCompany({ wrap: isOn })),
  ];
}

export function lobby(view: View) {
  const { model, actions } = view;
  const bout = boutOn(model);
  if (!bout) return "";
  const { texts, contest } = bout;
  const { company } = texts;
  const row = (standing: Standing) =>
    seatRow(
      model,
      bout,
      standing,
      model.isShared && !standing.rival ? seatControls(view, standing.seat) : "",
    );
  const resetKeys = () => actions.changeSetting("seatKeys", DEFAULT_SEAT_KEYS);
  const help =
    typeof model.rebinding === "number"
      ? texts.pressAKey
      : model.isShared
        ? company.sharing
        : company.invitation;
  return html`<div class="body">
      ${model.isFixed ? "" : html`<div class="choices">${companyChoices(view)}${boardChoices(view)}</div>`}
      <p class="help" aria-live="polite">${help}</p>
      <ul class="seats">${contest.standings.map(row)}</ul>
    </div>
    <div class="bottom row">
      ${model.isShared ? button(texts.resetKeys, resetKeys) : ""}
      ${button(texts.play, toBoard(view, actions.playLineup), { icon: "play", look: "primary" })}
    </div>`;
}
