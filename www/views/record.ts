// The player's record: totals, bests and achievements.
import { html } from "lit/html.js";
import { allStages, hasFeat, medalsWon, skinFor, starsIn, totals } from "../app/progress.ts";
import { catalogue, type Feat, modes } from "../engine/index.ts";
import type { Mode } from "../public/engine";
import { tallies } from "../storage/progress.ts";
import { scores } from "../storage/records.ts";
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
    const wins = tallies.get(mode)?.wins ?? 0;
    return wins && texts.record.wins(wins);
  }
  return scores.entries(`${mode},`).reduce((best, [, { score }]) => Math.max(best, score), 0);
}

function bests(texts: Texts) {
  const rows = modes().flatMap((mode) => {
    const best = bestIn(texts, mode);
    return best ? html`<div><dt>${texts.modes[mode][0]}</dt><dd>${best}</dd></div>` : [];
  });
  return rows.length ? html`<h3>${texts.record.bests}</h3><dl class="bests">${rows}</dl>` : "";
}

function featRow({ model: { texts, style } }: View, feat: Feat) {
  const [name, task] = texts.record.feats[feat];
  const [isEarned, skin] = [hasFeat(feat), skinFor(feat)];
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
  const { games, foods, ms, longest } = totals();
  const { feats } = catalogue();
  const earned = feats.filter(hasFeat);
  return html`<div class="body record-body" role="group" aria-labelledby="title" tabindex="0">
    ${figures([
      [record.games, games],
      [texts.eaten, foods],
      [record.longest, longest],
      [record.minutes, Math.round(ms / 60_000)],
    ])}
    ${bests(texts)}
    <h3>${record.achievements} <small>${earned.length}/${feats.length}</small></h3>
    <ul class="feats">${[...earned, ...feats.filter((feat) => !hasFeat(feat))].map((feat) => featRow(view, feat))}</ul>
    <small>${record.note}</small>
  </div>`;
}
