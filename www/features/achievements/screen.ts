import { familyOf, type ReadonlyModel, type View } from "../../core/model/index.ts";
import { ACHIEVEMENTS, type Achievement, MODES, SKINS, unlockOf } from "../../engine/index.ts";
import { closeUp, figures, html, icon } from "../../ui/index.ts";
import { puzzleTally } from "../puzzles/door.ts";
import { highestScore } from "../solo/records.ts";
import { hasAchievement } from "./earnings.ts";
import { wordsFor } from "./words.ts";

const skinFor = (achievement: Achievement) =>
  SKINS.find((skin) => unlockOf(skin).achievement === achievement);

function bests(model: ReadonlyModel) {
  const rows = MODES.flatMap((mode) => {
    // These two families come only when they are played.
    const bestOf = { puzzle: puzzleTally, endless: highestScore }[mode as string];
    const best = (bestOf ?? familyOf(mode).allTimeBest)?.(model, mode);
    return best ? html`<div><dt>${model.texts.modes[mode]}</dt><dd>${best}</dd></div>` : [];
  });
  return rows.length ? html`<h3>${wordsFor(model).bests}</h3><dl class="bests">${rows}</dl>` : "";
}

function achievementRow(model: ReadonlyModel, achievement: Achievement) {
  const words = wordsFor(model);
  const [name, task] = words.achievements[achievement];
  const [isEarned, skin] = [hasAchievement(model, achievement), skinFor(achievement)];
  return html`<li class=${isEarned ? "earned" : ""}>
    <i role="img" aria-label=${isEarned ? words.earned : words.notYet}>${isEarned ? icon("tick") : ""}</i>
    <span><b>${name}</b><small>${task}${skin && html` <em>${words.unlocks}</em>`}</small></span>
    ${skin && closeUp("snake", { ...model.style(), skin })}
  </li>`;
}

export function recordScreen({ model }: View) {
  const { texts, profile, hasEngine } = model;
  if (!hasEngine) return "";
  const [words, all] = [wordsFor(texts), profile.totals()];
  // A part of the games would add up to a wrong figure.
  const whole = (figure: number) => (profile.games.isRead ? figure : "…");
  const earned = ACHIEVEMENTS.filter((achievement) => hasAchievement(model, achievement));
  const listed = [...new Set([...earned, ...ACHIEVEMENTS])];
  return html`<div class="body record-body" role="group" aria-labelledby="title" tabindex="0">
    ${figures([
      [words.games, whole(all.games)],
      [texts.eaten, whole(all.foods)],
      [words.longest, all.longest],
      [words.minutes, whole(Math.round(all.ms / 60_000))],
    ])}
    ${bests(model)}
    <h3>${words.heading} <small>${earned.length}/${ACHIEVEMENTS.length}</small></h3>
    <ul class="achievements">${listed.map((achievement) => achievementRow(model, achievement))}</ul>
    <small>${words.note}</small>
  </div>`;
}
