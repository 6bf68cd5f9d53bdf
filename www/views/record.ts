// The player's record: totals, bests and achievements.
import { html } from "lit/html.js";
import { allStages, hasAchievement, medalsWon, skinFor, starsIn, totals } from "../app/progress.ts";
import { type Achievement, catalogue, modes } from "../engine/index.ts";
import type { Mode } from "../public/engine";
import { games } from "../storage/profile.ts";
import { factsOfTable } from "../storage/tables.ts";
import { playedTables } from "../storage/top-five.ts";
import type { Texts } from "../text/index.ts";
import { icon } from "./icons.ts";
import { closeUp } from "./pictures.ts";
import type { View } from "./view.ts";
import { figures } from "./widgets.ts";

/** Scores come from the tables, which reach back to before there was a record. */
function bestIn(texts: Texts, mode: Mode): string | number {
  if (mode === "journey") return starsIn() && `★ ${starsIn()}/${3 * allStages().length}`;
  if (mode === "quest") {
    const count = medalsWon().filter(Boolean).length;
    return count && texts.record.medals(count);
  }
  if (mode === "duel") {
    const wins = totals(mode).wins;
    return wins && texts.record.wins(wins);
  }
  const own = playedTables().filter(({ table }) => table.startsWith(`${mode},`));
  const bestOf = (isTurnByTurn: boolean) =>
    own.reduce(
      (best, { table, highest }) =>
        highest > best && factsOfTable(table).isTurnByTurn === isTurnByTurn ? highest : best,
      0,
    );
  const byTurns = bestOf(true);
  return [bestOf(false), byTurns && texts.gameName(`${byTurns}`, [texts.switches.turnByTurn])]
    .filter(Boolean)
    .join(" · ");
}

function bests(texts: Texts) {
  const rows = modes().flatMap((mode) => {
    const best = bestIn(texts, mode);
    return best ? html`<div><dt>${texts.modes[mode][0]}</dt><dd>${best}</dd></div>` : [];
  });
  return rows.length ? html`<h3>${texts.record.bests}</h3><dl class="bests">${rows}</dl>` : "";
}

function achievementRow({ model: { texts, style } }: View, achievement: Achievement) {
  const [name, task] = texts.record.achievements[achievement];
  const [isEarned, skin] = [hasAchievement(achievement), skinFor(achievement)];
  const state = isEarned ? texts.record.earned : texts.record.notYet;
  return html`<li class=${isEarned ? "earned" : ""}>
    <i role="img" aria-label=${state}>${isEarned ? icon("tick") : ""}</i>
    <span><b>${name}</b><small>${task}${skin && html` <em>${texts.record.unlocks(texts.skins[skin])}</em>`}</small></span>
    ${skin && closeUp("snake", { ...style, skin })}
  </li>`;
}

export function recordSheet(view: View) {
  const { texts, hasEngine } = view.model;
  if (!hasEngine) return "";
  const { record } = texts;
  const all = totals();
  // A part of the games would add up to a wrong figure.
  const whole = (figure: number) => (games.isRead ? figure : "…");
  const { achievements } = catalogue();
  const earned = achievements.filter(hasAchievement);
  return html`<div class="body record-body" role="group" aria-labelledby="title" tabindex="0">
    ${figures([
      [record.games, whole(all.games)],
      [texts.eaten, whole(all.foods)],
      [record.longest, all.longest],
      [record.minutes, whole(Math.round(all.ms / 60_000))],
    ])}
    ${bests(texts)}
    <h3>${record.heading} <small>${earned.length}/${achievements.length}</small></h3>
    <ul class="achievements">${[...earned, ...achievements.filter((achievement) => !hasAchievement(achievement))].map((achievement) => achievementRow(view, achievement))}</ul>
    <small>${record.note}</small>
  </div>`;
}
