// The controls of a game that somebody else steers: a replay, the autopilot, a bot, or rivals alone.

import { live } from "lit/directives/live.js";
import { send } from "../../core/actions/board.ts";
import { choose } from "../../core/actions/choices.ts";
import { race, returnToPlay } from "../../core/actions/codes.ts";
import { playFixed, renew } from "../../core/actions/games.ts";
import { familyOf, type View } from "../../core/model/index.ts";
import { raceCode } from "../../core/queries/board.ts";
import { mayRace } from "../../core/queries/challenges.ts";
import { mainButton } from "../../core/views/controls.ts";
import { toBoard } from "../../core/views/panels.ts";
import { isForScore, type Status, type Summary } from "../../engine/index.ts";
import { button, fieldOf, html, options, tool } from "../../ui/index.ts";
import { wordsFor } from "./words.ts";

function speedSelect({ model, run }: View, chosen: number, speeds: number[]) {
  const pick = (event: Event) => run(send, { speed: Number(fieldOf(event).value) });
  const choices = speeds.map((speed) => [speed, `${speed}×`] as const);
  return html`<select aria-label=${model.texts.speed} @input=${pick}>${options(choices, chosen)}</select>`;
}

/** Nothing, if the replay on the board cannot be raced. */
export function raceButton(view: View, game: Summary, look = "") {
  const code = raceCode(view.model);
  if (!isForScore(game) || !mayRace(view.model, code)) return undefined;
  const { texts } = view.model;
  return button((familyOf(game.mode).spoiler?.(texts) ?? texts).race, toBoard(view, race, code), {
    icon: "flag",
    look,
  });
}

/** For the page's challenge, if it has one. */
export const takeButton = (view: View) =>
  view.model.embedding.challenge &&
  button(wordsFor(view.model).take, toBoard(view, playFixed), { look: "primary" });

export function replayBar(view: View, { game, recorded, speed }: Status) {
  const [words, { run }] = [wordsFor(view.model), view];
  return html`<div class="controls viewer" part="controls">
    <div class="row">
      ${mainButton(view, "tool")}
      <input
        type="range"
        aria-label=${words.position}
        max=${recorded?.steps}
        .value=${live(`${game.steps}`)}
        @input=${(event: Event) => run(send, { seek: fieldOf(event).valueAsNumber })}
      >
      ${speedSelect(view, speed, [1, 2, 4, 8, 16])}
    </div>
    <div class="row">
      ${tool("left", words.stepBack, () => run(send, { skip: -1 }))}
      ${tool("right", words.stepOn, () => run(send, { skip: 1 }))}
      ${raceButton(view, game) ?? html`<span></span>`}
      ${tool("close", words.closeReplay, () => run(returnToPlay))}
    </div>
  </div>`;
}

/** What the reader can do about a game that a program plays. */
function takeOverButtons(view: View, { role, game }: Status) {
  const { model, run } = view;
  const [{ texts, embedding }, words] = [model, wordsFor(model)];
  if (role === "bot") return button(texts.newGame, () => run(renew));
  if (!game.players)
    return embedding.isFixed ? "" : button(words.joinIn, toBoard(view, choose, { players: 1 }));
  return [
    button(words.takeOver, () => run(send, "takeOver")),
    tool("close", texts.close, () => run(returnToPlay)),
  ];
}

export function autopilotBar(view: View, status: Status) {
  // A bot may be slow, and so may many rivals.
  const fastest = status.role === "bot" || status.scoreboard ? [] : [16, 32];
  return html`<div class="controls" part="controls">
    <div class="row">
      ${mainButton(view, "tool")}
      ${speedSelect(view, status.speed, [1, 2, 4, 8, ...fastest])}
      ${takeOverButtons(view, status)}
    </div>
  </div>`;
}
