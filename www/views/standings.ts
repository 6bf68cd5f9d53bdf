// How several snakes stand: the live ranking, each player's half of a shared screen, and the fates
// at the end of a round.
import { repeat } from "lit/directives/repeat.js";
import { html } from "lit/html.js";
import type { ReadonlyModel } from "../app/model.ts";
import { type Bout, boutOn, byPlace, fateOf, seatName } from "../app/seats.ts";
import type { Standing } from "../engine/index.ts";
import { picture } from "./pictures.ts";

export const portrait = ({ style }: ReadonlyModel, seat: number) => picture({ seat }, style);

function pips({ texts, contest }: Bout, { wins }: Standing) {
  const pip = (_: unknown, round: number) => html`<i class=${round < wins ? "won" : ""}></i>`;
  return html`<span class="pips" role="img" aria-label=${texts.company.roundsWon(wins)}
    >${Array.from({ length: contest.roundsToWin }, pip)}</span>`;
}

/** In a duel the length decides a round whose time runs out. */
const tally = (bout: Bout, standing: Standing) =>
  bout.contest.round
    ? html`<small class="length">${bout.texts.length} ${standing.length}</small>${pips(bout, standing)}`
    : html`<b>${standing.score}</b>`;

/** Two who face each other with no others have all of it in their own halves. */
export const hasStandings = ({ status, isFacing }: ReadonlyModel) =>
  (status?.contest?.standings.length ?? 0) > (isFacing ? 2 : 0);

export function standings(model: ReadonlyModel) {
  const bout = boutOn(model);
  if (!bout || !hasStandings(model)) return "";
  const { contest, game, texts } = bout;
  const row = (standing: Standing) => {
    const { seat, rival, cause, place } = standing;
    const traits = [!rival && game.rivals && "own", cause && "down"].filter(Boolean).join(" ");
    const note = rival && html` <small>${texts.company.temperaments[rival[1]]}</small>`;
    return html`<li class=${traits} value=${place}>
      ${portrait(model, seat)}<span class="who">${seatName(bout, seat)}${note}</span>${tally(bout, standing)}
    </li>`;
  };
  // A duel's few snakes keep their places, where their players will look for them.
  const listed = contest.round ? contest.standings : byPlace(contest);
  return html`<ol class="standings of-${listed.length} ${game.mode}" aria-label=${texts.company.standings}>
    ${repeat(listed, ({ seat }) => seat, row)}
  </ol>`;
}

export function zones(model: ReadonlyModel) {
  const bout = boutOn(model);
  if (!bout || !model.isFacing) return "";
  return bout.contest.standings.slice(0, 2).map(
    (standing) => html`<div class="zone ${standing.seat ? "far" : "near"}"><div>
      ${portrait(model, standing.seat)}
      <span>${seatName(bout, standing.seat)}<small>${bout.texts.company.swipeHere}</small></span>
      ${tally(bout, standing)}
    </div></div>`,
  );
}

export function fates(model: ReadonlyModel, bout: Bout) {
  const { texts, contest } = bout;
  const survival = ({ length }: Standing) =>
    contest.msLeft ? texts.company.survived : `${texts.endings.time} · ${texts.length} ${length}`;
  const row = (
    standing: Standing,
  ) => html`<li class=${standing.seat === contest.roundWinner ? "best" : ""}>
    ${portrait(model, standing.seat)}
    <span>${seatName(bout, standing.seat)}<small>${fateOf(bout, standing) ?? survival(standing)}</small></span>
    ${pips(bout, standing)}
  </li>`;
  return html`<ul class="seats">${contest.standings.map(row)}</ul>`;
}
