import { html } from "lit/html.js";
import { progress, tallyName, tallyOf, timeOf } from "../app/figures.ts";
import type { ReadonlyModel } from "../app/model.ts";
import { isForKids } from "../app/picks.ts";
import { isSamePace } from "../app/provenance.ts";
import { speedName } from "../app/rule-names.ts";
import { rankName } from "../app/stage-words.ts";
import {
  isForScore,
  type Rating,
  type Scoreboard,
  type Status,
  type Summary,
} from "../engine/index.ts";
import { clockTime, runTime } from "../text/clock.ts";
import { TEXTS, type Texts } from "../text/index.ts";
import { icon } from "./icons.ts";
import { opens } from "./panels.ts";
import { starRow } from "./ranks.ts";
import { speedPicture } from "./speeds.ts";
import type { View } from "./view.ts";
import { type Figure, figures, tool } from "./widgets.ts";
import { wordmark } from "./wordmark.ts";

/** From here on, the time that is left stands out. */
const LAST_SECONDS = 10;

/** A limit is counted down, unless a run has been won and its time is what matters. */
function clock(texts: Texts, game: Summary): Figure {
  if (!game.seconds || game.phase === "won") return [texts.time, timeOf(game)];
  return timeLeft(texts, game.msLeft ?? 0);
}

function timeLeft(texts: Texts, ms: number): Figure {
  const left = Math.ceil(ms / 1000);
  return [texts.timeLeft, clockTime(left * 1000), left <= LAST_SECONDS ? "urgent" : ""];
}

/** The standings have each snake's figures, and this what is common to all or the player's alone. */
function scoreboardFigures(
  texts: Texts,
  game: Summary,
  { round, msLeft, standings }: Scoreboard,
): Figure[] {
  const time = timeLeft(texts, msLeft);
  if (round) return [[texts.multiplayer.round, round, "score"], time];
  if (!isForScore(game)) return [time];
  const place = `${standings[0]?.place}/${standings.length}`;
  return [[texts.score, game.score, "score"], [texts.multiplayer.place, place], time];
}

function soloFigures(texts: Texts, { game, length }: Status): Figure[] {
  const { mode, eaten, stage, goal } = game;
  const entries: Figure[] = [[tallyName(texts, game), tallyOf(game), "score"]];
  if (mode === "frogs" && !goal) entries.push([texts.frogs, eaten]);
  if (stage && mode !== "journey") entries.push([texts.stage, stage, goal ? "minor" : ""]);
  if (!goal) entries.push([texts.length, length, "minor"]);
  return [...entries, clock(texts, game)];
}

/** The best rank that can still be had, and by when. After a loss, that of the next try. */
function deadline(texts: Texts, game: Summary, { stars, par }: Rating): Figure {
  const rank = stars || 3;
  const seconds = par[3 - rank];
  const label = game.mode === "quest" ? rankName(texts, game, rank) : starRow(texts, rank);
  return [label, seconds ? clockTime(seconds * 1000) : "–"];
}

/** What is under the mode's name. */
function subtitle(texts: Texts, game: Summary) {
  const { mode, stage, date, level } = game;
  if (isForKids(game)) return texts.forKids;
  if (mode === "journey") return texts.journey.stage(Number(stage));
  return mode === "quest" ? date?.slice(5) : level && speedName(texts, level);
}

function scoreboard({ status, texts, best, fastest }: ReadonlyModel) {
  if (!status) return "";
  const { game, scoreboard } = status;
  const { score, eaten, assisted, goal } = game;
  const entries = scoreboard
    ? scoreboardFigures(texts, game, scoreboard)
    : soloFigures(texts, status);
  if (!isForScore(game)) return figures(entries);
  if (status.race) {
    const { gap } = status.race;
    const lead = gap > 0 ? html`<em>+${gap}</em>` : `${gap}`.replace("-", "−");
    const isRanked = !game.steps || isSamePace(game, status.recorded ?? game);
    entries.push([texts.gap, isRanked ? lead : "–"]);
  } else if (status.rating) {
    entries.push(deadline(texts, game, status.rating));
  } else if (goal) {
    entries.push([texts.fastest, fastest ? runTime(fastest.ms) : "–", "fastest"]);
  } else {
    const counts = status.role === "own" && eaten && !assisted;
    entries.push([
      texts.best,
      counts && score > best ? html`<em>${score}</em>` : best,
      scoreboard ? "fastest" : "",
    ]);
  }
  return figures(entries);
}

/** The figures say the same, so the bar is only for the eye. */
function meter(model: ReadonlyModel) {
  const { share = 0, line = "" } = progress(model) ?? {};
  return html`<div class="meter ${line ? "" : "absent"} ${share === 1 ? "full" : ""}">
    <i .style=${`background-size:${share * 100}%`}></i><small>${line}</small>
  </div>`;
}

function muteButton({ model, actions }: View) {
  const isMuted = model.settings.get("muted");
  const toggle = () => actions.changeSetting("muted", !isMuted);
  return tool(isMuted ? "muted" : "sound", model.texts.mute, toggle, { isPressed: isMuted });
}

export function header(view: View) {
  const { model } = view;
  const { texts, status } = model;
  const opener = (name: "scores" | "settings" | "help") =>
    tool(name, texts.sheets[name], opens(view, name));
  const level = status?.game.level;
  const detail = status && subtitle(texts, status.game);
  return html`<div class="header ${status?.game.goal ? "run" : ""}" part="header">
    <div class="brand">${wordmark(TEXTS.en.name)}<b lang="zh-Hans">${TEXTS.zh.name}</b></div>
    <button class="picker" part="button" title=${texts.sheets[model.menu]} @click=${opens(view, model.menu)}>
      ${level && speedPicture(level)}
      <span>
        <b>${status ? texts.modes[status.game.mode][0] : texts.name}</b>
        ${detail && html`<small>${detail}</small>`}
      </span>
      ${icon("down")}
    </button>
    ${scoreboard(model)}
    <div class="tools">
      ${opener("scores")}
      ${opener("settings")}
      ${opener("help")}
      ${model.device.hasSound ? muteButton(view) : ""}
    </div>
    ${meter(model)}
  </div>`;
}
