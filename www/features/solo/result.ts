import type { ReadonlyModel, Result } from "../../core/model/index.ts";
import {
  isRunWon,
  namedTally,
  outcomeOf,
  tallyName,
  tallyOf,
  timeOf,
} from "../../core/queries/figures.ts";
import { paceOf } from "../../core/queries/provenance.ts";
import { circumstances, deathOf, ghostName, headline } from "../../core/queries/verdicts.ts";
import { joined, type Line, runTime, type Texts, timeGap } from "../../core/text/index.ts";
import { factsOf, type Summary } from "../../engine/index.ts";
import { type Figure, figures, html } from "../../ui/index.ts";
import { splitsOf } from "./splits.ts";
import { wordsFor } from "./words.ts";

/** `won` is what a family says of a person's own win. */
export function endingOf(texts: Texts, result: Result, won?: string): string {
  const { mode, cause, phase, assisted, role, goal, eaten } = result;
  const { endings } = texts;
  if (cause) return deathOf(texts, cause);
  if (phase !== "won") return endings.unfinished;
  if (role === "autopilot") return endings.autopilotWon;
  if (role === "bot") return texts.bot.won;
  if (assisted) return endings.assistedWin;
  if (won) return won;
  if (goal ? eaten >= goal : isRunWon(result)) return endings.reached;
  return role === "own" && factsOf(mode).fillsBoard ? endings.filled : endings.won;
}

const racerName = (texts: Texts, { role }: Result) =>
  role === "autopilot" ? texts.autopilot.name : role === "bot" ? texts.bot.name : texts.you;

export function soloResultLine(texts: Texts, result: Result, award?: Line): string {
  const { length, race } = result;
  const facts = race
    ? [
        `${racerName(texts, result)} ${outcomeOf(result)}`,
        `${ghostName(texts, race.ghost)} ${outcomeOf(race.ghost)}`,
      ]
    : [namedTally(texts, result), `${texts.length} ${length}`, `${texts.time} ${timeOf(result)}`];
  return joined([headline(texts, result), award, ...facts, ...circumstances(texts, result)]);
}

/** Times are compared only if both have reached the goal. */
const racer = (game: Summary, isByTime: boolean) =>
  html`${(isByTime ? timeOf : tallyOf)(game)}<small>${(isByTime ? tallyOf : timeOf)(game)}</small>`;

/** A friend's name takes the ghost's place. Only the name is ever cut short. */
const ghostLabel = (texts: Texts, { ghost, name, isOwn }: NonNullable<Result["race"]>) =>
  name && !isOwn ? html`<bdi>${name}</bdi>${paceOf(texts, ghost)}` : ghostName(texts, ghost);

function mainFigures(texts: Texts, result: Result): Figure[] {
  const { race, best, isRecord } = result;
  const isRun = result.goal || isRunWon(result) || best?.fastest;
  const words = wordsFor(texts);
  if (race) {
    const isByTime = isRunWon(result) && isRunWon(race.ghost);
    return [
      [racerName(texts, result), racer(result, isByTime), "score"],
      [ghostLabel(texts, race), racer(race.ghost, isByTime), "to-beat"],
    ];
  }
  const name = isRunWon(result) ? texts.time : tallyName(texts, result);
  const own: Figure = [name, outcomeOf(result), "score"];
  const toBeat = isRun ? best?.fastest && runTime(best.fastest.ms) : best?.score;
  const label = isRecord ? words.oldBest : isRun ? words.fastest : words.best;
  return toBeat ? [own, [label, toBeat, "to-beat"]] : [own];
}

/** The score or the time, beside it the ghost's or the best, and outside a race a note under them. */
export const resultFigures = (texts: Texts, result: Result, note?: Line) =>
  html`<div class=${result.goal ? "run" : ""}>${figures(mainFigures(texts, result))}${note && !result.race ? html`<small>${note}</small>` : ""}</div>`;

function splitList(model: ReadonlyModel, result: Result) {
  const items = splitsOf(model, result.splits, result.best).map(({ foods, ms, otherMs }) => {
    const gap = otherMs === undefined ? "" : timeGap(ms, otherMs);
    return html`<li>
      <small>${wordsFor(model).splitAt(foods)}</small> ${runTime(ms)}
      <small>${ms < (otherMs ?? 0) ? html`<em>${gap}</em>` : gap}</small>
    </li>`;
  });
  return items.length
    ? html`<ol class="splits" aria-label=${wordsFor(model).splits}>${items}</ol>`
    : "";
}

export function soloDetails(model: ReadonlyModel, result: Result) {
  const { texts } = model;
  const rest = joined([
    result.goal ? `${texts.score} ${result.score}` : `${texts.length} ${result.length}`,
    isRunWon(result) ? texts.foodCount(result.eaten) : `${texts.time} ${timeOf(result)}`,
  ]);
  return [resultFigures(texts, result, rest), splitList(model, result)];
}
