import { html } from "lit/html.js";
import { mayRace, replyOf } from "../app/challenges.ts";
import { tallyName, tallyOf, timeOf } from "../app/figures.ts";
import type { ReadonlyModel, Result } from "../app/model.ts";
import { splitsOf } from "../app/runs.ts";
import { gameVerdict } from "../app/seats.ts";
import { achievementLine, nextRank, stageName } from "../app/stage-words.ts";
import {
  circumstances,
  ending,
  ghostName,
  headline,
  multiplayerOfResult,
  outcomeOf,
  racerName,
  rankOf,
  steeringNote,
} from "../app/verdicts.ts";
import { isForScore, type Summary } from "../engine/index.ts";
import { scores } from "../storage/profile.ts";
import { runTime, timeGap } from "../text/clock.ts";
import type { Texts } from "../text/index.ts";
import { icon } from "./icons.ts";
import { againLabel } from "./main-button.ts";
import { nameField } from "./name-field.ts";
import { opens, shares, toBoard } from "./panels.ts";
import { rankBadge, waysOn } from "./stage-result.ts";
import { fates } from "./standings.ts";
import type { View } from "./view.ts";
import { raceButton } from "./watching.ts";
import { button, type Figure, figures } from "./widgets.ts";

/** What the player has to be proud of, if anything. */
export function celebrationOf({ role, assisted, phase, isRecord, race, scoreboard }: Result) {
  if (role !== "own" || assisted || race?.verdict === "lost") return undefined;
  if (phase === "won") return "victory";
  return (isRecord && !scoreboard) || race?.verdict === "won" ? "record" : undefined;
}

/** What was achieved comes first, and how it ended goes under it. */
function heading(texts: Texts, result: Result) {
  const shown = multiplayerOfResult(texts, result);
  const endings = shown ? gameVerdict(shown) : [ending(texts, result)];
  const lines =
    result.race && result.role === "own" ? [headline(texts, result), ...endings] : endings;
  // A verdict, a win or a place says more than a record does.
  const hasMore = result.race || result.phase === "won" || result.scoreboard;
  if (result.isRecord) lines.splice(hasMore ? 1 : 0, 0, texts.newRecord);
  const name = result.mode === "journey" && stageName(texts, result.stage);
  const [first, ...rest] = [
    ...lines,
    name,
    ...circumstances(texts, result),
    steeringNote(texts, result),
  ].filter(Boolean);
  const celebration = !rankOf(result) && celebrationOf(result);
  return html`<div class="heading">
    ${celebration ? html`<span class="medal">${icon(celebration === "victory" ? "crown" : "scores")}</span>` : ""}
    <h2>${first}${rest.length ? html`<small>${rest.join(" · ")}</small>` : ""}</h2>
  </div>`;
}

const isRunWon = ({ goal, phase }: Summary) => !!goal && phase === "won";

const racer = (game: Summary) =>
  html`${outcomeOf(game)}<small>${isRunWon(game) ? tallyOf(game) : timeOf(game)}</small>`;

/** The score or the time, and beside it the rival's or the best. */
function figuresOf(texts: Texts, result: Result) {
  const { race, score, length, best, fastest, isRecord, goal } = result;
  if (race) {
    return figures([
      [racerName(texts, result), racer(result), "score"],
      [ghostName(texts, race.rival), racer(race.rival), "rival"],
    ]);
  }
  const name = isRunWon(result) ? texts.time : tallyName(texts, result);
  const entries: Figure[] = [[name, outcomeOf(result), "score"]];
  const toBeat = goal ? fastest && runTime(fastest.ms) : best;
  const label = isRecord ? texts.oldBest : goal ? texts.fastest : texts.best;
  if (toBeat) entries.push([label, toBeat, "rival"]);
  if (result.scoreboard) return figures(entries);
  if (result.rating) {
    const better = rankOf(result) && nextRank(texts, result, result.rating);
    return html`${figures(entries)}${better ? html`<small>${better}</small>` : ""}`;
  }
  const rest = [
    goal ? `${texts.score} ${score}` : `${texts.length} ${length}`,
    isRunWon(result) ? texts.foodCount(result.eaten) : `${texts.time} ${timeOf(result)}`,
  ];
  return html`${figures(entries)}<small>${rest.join(" · ")}</small>`;
}

function splitList(model: ReadonlyModel, result: Result) {
  const { texts } = model;
  const items = splitsOf(model, result.splits, result.fastest).map(({ foods, ms, bestMs }) => {
    const gap = bestMs === undefined ? "" : timeGap(ms, bestMs);
    return html`<li>
      <small>${texts.foodCount(foods)}</small> ${runTime(ms)}
      <small>${ms < (bestMs ?? 0) ? html`<em>${gap}</em>` : gap}</small>
    </li>`;
  });
  return items.length ? html`<ol class="splits" aria-label=${texts.splits}>${items}</ol>` : "";
}

function nextStep(view: View, result: Result) {
  const { model, actions } = view;
  const { code, role } = result;
  const step = (label: string, act: () => void) =>
    button(label, toBoard(view, act), { look: "primary" });
  if (role === "replay" && model.challenge)
    return step(model.texts.challenge.take, actions.playFixed);
  const canRace = code && role === "replay" && isForScore(result) && mayRace(model, model.raceCode);
  return canRace
    ? raceButton(view, model.raceCode, "primary")
    : step(againLabel(model), () => actions.send("playOn"));
}

export function resultOf(view: View, result: Result) {
  const { model, actions } = view;
  const { texts, notice } = model;
  const { code, id, role } = result;
  const shown = multiplayerOfResult(texts, result);
  const next = nextStep(view, result);
  const hasStages = result.rating && role === "own" && (!model.isFixed || model.nextStage);
  // The name waits in the top five, so that nothing stands between a player and the next stage.
  const entry = !hasStages && id && scores.get(id);
  const achievements = achievementLine(texts, result);
  const others = code && [
    button(
      texts.replay,
      toBoard(view, () => actions.watch(code)),
      { icon: "film", look: "stacked" },
    ),
    button(replyOf(model, code) ? texts.challenge.reply : texts.share, shares(view, code), {
      icon: "share",
      look: "stacked",
    }),
  ];
  return html`${rankBadge(texts, result)}${heading(texts, result)}
    ${shown?.scoreboard.round ? fates(model, shown) : ""}
    ${isForScore(result) ? html`<div class=${result.goal ? "run" : ""}>${figuresOf(texts, result)}</div>` : ""}
    ${result.rating ? "" : splitList(model, result)}
    ${achievements ? button(achievements, opens(view, "record"), { icon: "scores", look: "link" }) : ""}
    ${notice ? html`<small class="notice">${notice}</small>` : ""}
    ${entry ? nameField(view, { id, name: entry.name, label: texts.yourName }, view.focusBoard) : ""}
    ${hasStages ? waysOn(view, result) : html`<div class="row">${next}${others}</div>`}`;
}
