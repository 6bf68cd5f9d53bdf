import { html } from "lit/html.js";
import { mayRace } from "../app/challenges.ts";
import { dailyLine } from "../app/hints.ts";
import { describeTable } from "../app/rule-names.ts";
import { dailyResults } from "../app/scores.ts";
import { isForScore, isMode, takes } from "../engine/index.ts";
import type { Mode } from "../public/engine";
import { localDate } from "../storage/days.ts";
import type { Entry, Score } from "../storage/scores.ts";
import { factsOfTable, rankedAs, withoutDate } from "../storage/tables.ts";
import { type PlayedTable, playedTables, topFive } from "../storage/top-five.ts";
import { clockTime, runTime } from "../text/clock.ts";
import { icon } from "./icons.ts";
import { nameField } from "./name-field.ts";
import { shares, toBoard } from "./panels.ts";
import { closeUp } from "./pictures.ts";
import type { View } from "./view.ts";
import { button, tool } from "./widgets.ts";

/** Years of play make thousands of tables and days, so the lists grow as they are asked to. */
const PAGE = 30;

const mostShown = ({ model }: View) => PAGE * (1 + model.morePages);

const moreButton = ({ model, actions }: View, hasMore: boolean) =>
  hasMore
    ? html`<div class="row">${button(model.texts.showMore, () => actions.showMore())}</div>`
    : "";

/** A name is a button, which gives way to a field until Enter is pressed there. */
function nameOf(view: View, [id, { name }]: Entry, when: string) {
  const { model, actions } = view;
  const { texts } = model;
  const edit = (entry: string | undefined, { target }: Event) => {
    const place = (target as Element).closest("li");
    actions.editName(entry);
    place?.querySelector<HTMLElement>("input,button")?.focus();
  };
  if (model.renaming === id) {
    return nameField(view, { id, name, label: texts.yourName }, (event) => edit(undefined, event));
  }
  return html`<button class="name" title=${texts.rename} @click=${(event: Event) => edit(id, event)}
    ><span><bdi>${name || texts.nameless}</bdi>${icon("rename")}</span><small>${when}</small></button>`;
}

/** What an entry is ranked by. */
function figureOf({ score, ms, run }: Score, goal: number) {
  if (!run) return score;
  return run.isWon ? runTime(ms) : `${run.eaten}/${goal}`;
}

/** `day` is a daily game's, and stands in for the date on which it was played. */
function row(view: View, entry: Entry, goal: number, day?: string) {
  const { model, actions } = view;
  const { texts } = model;
  const [, { ms, at, code, run }] = entry;
  const detail = !run?.isWon && (run ? runTime : clockTime)(ms);
  const when = [detail, day ?? texts.date(new Date(at))].filter(Boolean).join(" · ");
  const buttons = code && [
    tool(
      "film",
      texts.watch,
      toBoard(view, () => actions.watch(code)),
    ),
    mayRace(model, code)
      ? tool(
          "flag",
          texts.race,
          toBoard(view, () => actions.race(code)),
        )
      : "",
    tool("share", texts.share, shares(view, code)),
  ];
  return html`<li class="field">${nameOf(view, entry, when)}<b>${figureOf(entry[1], goal)}</b><span class="tools">${buttons}</span></li>`;
}

function emptyTable({ model: { texts, style, status } }: View) {
  const isRanked = !status || isForScore(status.game);
  const ranked = status?.rating ? texts.journey.noWins : [texts.noScores, texts.noScoresLine];
  const [title, line] = isRanked ? ranked : texts.multiplayer.unranked;
  return html`<div class="empty">${closeUp("snake", style)}<b>${title}</b><small>${line}</small></div>`;
}

function tableButton({ model, actions }: View, { table, best }: PlayedTable, isShown: boolean) {
  const [name, ...details] = describeTable(model.texts, table);
  const show = ({ target }: Event) => {
    const body = (target as Element).closest(".body");
    actions.browseTable(table);
    body?.scrollTo(0, 0);
    body?.querySelector("h3")?.focus({ preventScroll: true });
  };
  return html`<button aria-pressed=${isShown} @click=${show}>
    <span>${name}<small>${details.join(" · ")}</small></span>
    <b>${figureOf(best[1], factsOfTable(table).goal)}</b>
  </button>`;
}

/** One of a later release's mode is left out, and so are other stages, which the map shows. */
function allTables(view: View, shown: string) {
  const [known, most, own] = [[] as PlayedTable[], mostShown(view), view.model.scoreTable];
  for (const played of playedTables()) {
    const { mode, stage } = factsOfTable(played.table);
    if (isMode(mode) && (!stage || played.table === own) && known.push(played) > most) break;
  }
  if (known.every(({ table }) => table === shown)) return "";
  return html`<h3 id="tables">${view.model.texts.allTables}</h3>
    <div class="tables" role="group" aria-labelledby="tables">
      ${known.slice(0, most).map((played) => tableButton(view, played, played.table === shown))}
    </div>
    ${moreButton(view, known.length > most)}`;
}

export function scoreTable(view: View) {
  const { texts, settings, status, scoreTable: own, browsedTable } = view.model;
  if (!status) return "";
  const table = browsedTable ?? rankedAs(withoutDate(own));
  const { mode, goal, isTurnByTurn } = factsOfTable(table);
  const date = isMode(mode) && takes(mode, "date") ? (status.game.date ?? localDate()) : undefined;
  const { entries, otherDays, hasMore } = date
    ? dailyResults(mode as Mode, date, isTurnByTurn, mostShown(view))
    : { entries: topFive(table), otherDays: [], hasMore: false };
  const [name, ...details] = describeTable(texts, table);
  const caption = date ? [dailyLine(texts, date), ...details] : details;
  const places = html`<ol>${entries.map((entry) => row(view, entry, goal, date))}</ol>`;
  const earlier = html`<h3>${texts.otherDays}</h3>
    <ul>${otherDays.map(([day, entry]) => row(view, entry, goal, day))}</ul>
    ${moreButton(view, hasMore)}`;
  const next = { id: undefined, name: settings.get("name") ?? "", label: texts.nextName };
  return html`<div class="body scores">
    <h3 tabindex="-1">${name}<small>${caption.join(" · ")}</small></h3>
    ${entries.length ? places : emptyTable(view)}
    <label class="next-name"><small>${texts.nextName}</small>${nameField(view, next)}</label>
    ${otherDays.length ? earlier : ""}
    ${allTables(view, table)}
  </div>`;
}
