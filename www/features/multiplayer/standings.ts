// How several snakes stand: the live ranking, each player's half of a shared screen, the fates at
// the end of a round, and the podium.

import { repeat } from "lit/directives/repeat.js";
import type { ReadonlyModel } from "../../core/model/index.ts";
import { hasStandings } from "../../core/queries/board.ts";
import type { Standing, Status } from "../../engine/index.ts";
import { isGarden } from "../../engine/index.ts";
import { html, picture } from "../../ui/index.ts";
import { byPlace, fateOf, isYou, type Shown, seatName, shownOf } from "./seats.ts";
import { wordsFor } from "./words.ts";

/** In a room each wears their own skin, in the look that has skins. */
export function portrait(model: ReadonlyModel, seat: number) {
  const [style, skin] = [model.style(), model.status?.scoreboard?.cast?.[seat]?.skin];
  if (!skin || !isGarden(style.look)) return picture({ seat }, style);
  return picture({ seat: 0 }, { ...style, skin, tints: { ...style.tints, snake: 0 } });
}

function pips({ texts, scoreboard }: Shown, { wins }: Standing) {
  const pip = (_: unknown, round: number) => html`<i class=${round < wins ? "won" : ""}></i>`;
  return html`<span class="pips" role="img" aria-label=${wordsFor(texts).roundsWon(wins)}
    >${Array.from({ length: scoreboard.roundsToWin }, pip)}</span>`;
}

/** In a duel the length decides a round whose time runs out. */
const tally = (shown: Shown, standing: Standing) =>
  shown.scoreboard.round
    ? html`<small class="length">${shown.texts.length} ${standing.length}</small>${pips(shown, standing)}`
    : html`<b>${standing.score}</b>`;

export function standings(model: ReadonlyModel, status: Status) {
  const shown = shownOf(model.texts, status);
  if (!hasStandings(model)) return "";
  const { scoreboard, game, texts } = shown;
  const row = (standing: Standing) => {
    const { seat, rival, cause, place } = standing;
    const isOwn = scoreboard.cast ? isYou(shown, seat) : !rival && game.rivals;
    const traits = [isOwn && "own", cause && "down"].filter(Boolean).join(" ");
    const note = rival && html` <small>${wordsFor(texts).temperaments[rival[1]]}</small>`;
    return html`<li class=${traits} value=${place}>
      ${portrait(model, seat)}<span class="who">${seatName(shown, seat)}${note}</span>${tally(shown, standing)}
    </li>`;
  };
  // A duel's few snakes keep their places, where their players will look for them.
  const listed = scoreboard.round ? scoreboard.standings : byPlace(scoreboard);
  return html`<ol class="standings of-${listed.length} ${game.mode}" aria-label=${wordsFor(texts).standings}>
    ${repeat(listed, ({ seat }) => seat, row)}
  </ol>`;
}

export function zones(model: ReadonlyModel, status: Status) {
  const shown = shownOf(model.texts, status);
  if (!model.isFacing) return "";
  return shown.scoreboard.standings.slice(0, 2).map(
    (standing) => html`<div class="zone ${standing.seat ? "far" : "near"}"><div>
      ${portrait(model, standing.seat)}
      <span>${seatName(shown, standing.seat)}<small>${wordsFor(shown.texts).swipeHere}</small></span>
      ${tally(shown, standing)}
    </div></div>`,
  );
}

/** The first three of an arena. */
export function podium(model: ReadonlyModel, shown: Shown) {
  const name = (seat: number) =>
    shown.scoreboard.cast ? html`<bdi>${seatName(shown, seat)}</bdi>` : seatName(shown, seat);
  const step = ({ seat, place, score }: Standing) =>
    html`<li class="place-${place}" value=${place}>
      ${portrait(model, seat)}<span>${name(seat)}</span><b>${score}</b>
    </li>`;
  const first = byPlace(shown.scoreboard).slice(0, 3);
  return html`<ol class="podium" aria-label=${wordsFor(model).standings}>${first.map(step)}</ol>`;
}

export function fates(model: ReadonlyModel, shown: Shown) {
  const { texts, scoreboard } = shown;
  const survival = ({ length }: Standing) =>
    scoreboard.msLeft
      ? wordsFor(texts).survived
      : `${texts.deaths.time} · ${texts.length} ${length}`;
  const row = (
    standing: Standing,
  ) => html`<li class=${standing.seat === scoreboard.roundWinner ? "best" : ""}>
    ${portrait(model, standing.seat)}
    <span>${seatName(shown, standing.seat)}<small>${fateOf(shown, standing) ?? survival(standing)}</small></span>
    ${pips(shown, standing)}
  </li>`;
  return html`<ul class="seats">${scoreboard.standings.map(row)}</ul>`;
}
