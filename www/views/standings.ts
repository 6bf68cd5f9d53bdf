// How several snakes stand: the live ranking, each player's half of a shared screen, and the fates
// at the end of a round.
import { repeat } from "lit/directives/repeat.js";
import { html } from "lit/html.js";
import type { ReadonlyModel } from "../app/model.ts";
import { byPlace, fateOf, type MultiplayerGame, multiplayerOn, seatName } from "../app/seats.ts";
import type { Standing } from "../engine/index.ts";
import { picture } from "./pictures.ts";

export const portrait = ({ style }: ReadonlyModel, seat: number) => picture({ seat }, style);

function pips({ texts, scoreboard }: MultiplayerGame, { wins }: Standing) {
  const pip = (_: unknown, round: number) => html`<i class=${round < wins ? "won" : ""}></i>`;
  return html`<span class="pips" role="img" aria-label=${texts.multiplayer.roundsWon(wins)}
    >${Array.from({ length: scoreboard.roundsToWin }, pip)}</span>`;
}

/** In a duel the length decides a round whose time runs out. */
const tally = (shown: MultiplayerGame, standing: Standing) =>
  shown.scoreboard.round
    ? html`<small class="length">${shown.texts.length} ${standing.length}</small>${pips(shown, standing)}`
    : html`<b>${standing.score}</b>`;

/** Two who face each other with no others have all of it in their own halves. */
export const hasStandings = ({ status, isFacing }: ReadonlyModel) =>
  (status?.scoreboard?.standings.length ?? 0) > (isFacing ? 2 : 0);

export function standings(model: ReadonlyModel) {
  const shown = multiplayerOn(model);
  if (!shown || !hasStandings(model)) return "";
  const { scoreboard, game, texts } = shown;
  const row = (standing: Standing) => {
    const { seat, rival, cause, place } = standing;
    const traits = [!rival && game.rivals && "own", cause && "down"].filter(Boolean).join(" ");
    const note = rival && html` <small>${texts.multiplayer.temperaments[rival[1]]}</small>`;
    return html`<li class=${traits} value=${place}>
      ${portrait(model, seat)}<span class="who">${seatName(shown, seat)}${note}</span>${tally(shown, standing)}
    </li>`;
  };
  // A duel's few snakes keep their places, where their players will look for them.
  const listed = scoreboard.round ? scoreboard.standings : byPlace(scoreboard);
  return html`<ol class="standings of-${listed.length} ${game.mode}" aria-label=${texts.multiplayer.standings}>
    ${repeat(listed, ({ seat }) => seat, row)}
  </ol>`;
}

export function zones(model: ReadonlyModel) {
  const shown = multiplayerOn(model);
  if (!shown || !model.isFacing) return "";
  return shown.scoreboard.standings.slice(0, 2).map(
    (standing) => html`<div class="zone ${standing.seat ? "far" : "near"}"><div>
      ${portrait(model, standing.seat)}
      <span>${seatName(shown, standing.seat)}<small>${shown.texts.multiplayer.swipeHere}</small></span>
      ${tally(shown, standing)}
    </div></div>`,
  );
}

export function fates(model: ReadonlyModel, shown: MultiplayerGame) {
  const { texts, scoreboard } = shown;
  const survival = ({ length }: Standing) =>
    scoreboard.msLeft
      ? texts.multiplayer.survived
      : `${texts.endings.time} · ${texts.length} ${length}`;
  const row = (
    standing: Standing,
  ) => html`<li class=${standing.seat === scoreboard.roundWinner ? "best" : ""}>
    ${portrait(model, standing.seat)}
    <span>${seatName(shown, standing.seat)}<small>${fateOf(shown, standing) ?? survival(standing)}</small></span>
    ${pips(shown, standing)}
  </li>`;
  return html`<ul class="seats">${scoreboard.standings.map(row)}</ul>`;
}
