import { ask, familyOf, type ReadonlyModel, type View } from "../../core/model/index.ts";
import { steering } from "../../core/queries/hints.ts";
import { keyLabel, keysInPlay, seatKeyLabels } from "../../core/queries/keys.ts";
import { type Command, isDirection, type Mode, takes } from "../../engine/index.ts";
import { KEY_ACTIONS, type KeyAction } from "../../storage/records/keys.ts";
import { html } from "../../ui/index.ts";
import { wordsFor } from "./words.ts";

function keyRow(model: ReadonlyModel, label: string, command: Command) {
  const codes = keysInPlay(model, command).slice(0, command === "confirm" ? 1 : 2);
  if (!codes.length) return "";
  return html`<div class="field">
    <span>${label}</span>
    ${codes.map((code) => html`<kbd>${keyLabel(model, code)}</kbd>`)}
  </div>`;
}

/** Those that work in this game. */
function keys(model: ReadonlyModel, mode: Mode) {
  const { texts, status, isShared } = model;
  const hasLevels = takes(mode, "level") && !model.embedding.isFixed;
  const works: Partial<Record<KeyAction, boolean>> = {
    slower: hasLevels,
    faster: hasLevels,
    boost: !status?.scoreboard,
    restart: !!status?.canRestart,
  };
  const actions = KEY_ACTIONS.filter(
    (action) => works[action] ?? !(isShared && isDirection(action)),
  );
  const seats = [...Array(isShared ? status?.game.players : 0).keys()];
  const seatRow = (seat: number) =>
    html`<p>${texts.listed(texts.player(seat + 1), [seatKeyLabels(model, seat).join(" ")])}</p>`;
  return html`<h3>${texts.keys}</h3>
    ${seats.map(seatRow)}
    <div class="form keys">
      ${actions.map((action) => keyRow(model, texts.actions[action], action))}
      ${keyRow(model, wordsFor(model).startOrPause, "confirm")}
    </div>`;
}

export function helpScreen({ model }: View) {
  const { texts, status, device } = model;
  const [words, { mode = "classic", twists = [] } = {}] = [wordsFor(texts), status?.game];
  const touch = status?.scoreboard ? words.multiplayerTouch : words.touch;
  const gamepad = status?.scoreboard ? words.multiplayerGamepad : words.gamepad;
  // The common rules tell what is fatal, and for a gentle snake nothing is.
  const isGentle = twists.includes("gentle");
  const { keyHelp, touchHelp } = familyOf(mode);
  const own = device.isTouch
    ? touchHelp?.(texts)
    : keyHelp?.(texts, steering(model, "board")?.all ?? "");
  const mayHavePad = !device.isTouch || model.gamepads.seats.size;
  const common = html`${isGentle ? "" : html`<p>${status?.scoreboard ? words.multiplayerRules : words.commonRules}</p>`}
    ${ask("listRules", model, twists)}
    ${device.isTouch ? html`<p>${touch}</p>` : keys(model, mode)}
    ${mayHavePad ? html`<p>${gamepad}</p>` : ""}`;
  return html`<div class="body" role="group" aria-labelledby="title" tabindex="0">
    <h3>${texts.modes[mode]}</h3>
    <p>${words.rules[mode]}</p>
    ${own ? html`<p>${own}</p>` : common}
    ${status?.puzzle && mayHavePad ? html`<p>${words.puzzleGamepad}</p>` : ""}
    <h3>${words.about}</h3>
    <p>${words.aboutNote}</p>
  </div>`;
}
