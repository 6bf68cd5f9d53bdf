import { html } from "lit/html.js";
import { dailyLine } from "../app/hints.ts";
import { dailyResults } from "../app/records.ts";
import { describeTable } from "../app/rule-names.ts";
import { isMode } from "../engine/index.ts";
import { localDate } from "../storage/days.ts";
import { type Entry, factsOfTable, playedTables, topFive, withoutDate } from "../storage/tables.ts";
import { clockTime, runTime } from "../text/clock.ts";
import { icon } from "./icons.ts";
import { nameField } from "./name-field.ts";
import { shares, toBoard } from "./panels.ts";
import { closeUp } from "./pictures.ts";
import type { View } from "./view.ts";
import { options, select, tool } from "./widgets.ts";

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

/** `day` is a daily game's, and stands in for the date on which it was played. */
function row(view: View, entry: Entry, goal: number, day?: string) {
  const { model, actions } = view;
  const { texts } = model;
  const [, { score, ms, at, code, run }] = entry;
  const [figure, detail] = !run
    ? [score, clockTime(ms)]
    : run.isWon
      ? [runTime(ms)]
      : [`${run.eaten}/${goal}`, runTime(ms)];
  const when = [detail, day ?? texts.date(new Date(at))].filter(Boolean).join(" · ");
  const buttons = code && [
    tool(
      "film",
      texts.watch,
      toBoard(view, () => actions.watch(code)),
    ),
    tool(
      "flag",
      texts.race,
      toBoard(view, () => actions.race(code)),
    ),
    tool("share", texts.share, shares(view, code)),
  ];
  return html`<li class="field">${nameOf(view, entry, when)}<b>${figure}</b><span class="tools">${buttons}</span></li>`;
}

const emptyTable = ({ model: { texts, style } }: View) =>
  html`<div class="empty">${closeUp("snake", style)}<b>${texts.noScores}</b><small>${texts.noScoresLine}</small></div>`;

/** The table of the game on the board comes first. One of a later release's mode is left out. */
function tableSelect({ model, actions }: View, shown: string) {
  const known = playedTables().filter((table) => isMode(factsOfTable(table).mode));
  const tables = [...new Set([withoutDate(model.scoreTable), shown, ...known])];
  if (tables.length < 2) return "";
  const named = tables.map(
    (table) => [table, describeTable(model.texts, table).join(" · ")] as const,
  );
  return select(model.texts.table, options(named, shown), actions.browseTable);
}

export function scoreTable(view: View) {
  const { texts, settings, status, scoreTable: own, browsedTable } = view.model;
  if (!status) return "";
  const table = browsedTable ?? withoutDate(own);
  const { mode, goal, isTurnByTurn } = factsOfTable(table);
  const date = mode === "daily" ? (status.game.date ?? localDate()) : undefined;
  const { entries, otherDays } = date
    ? dailyResults(date, isTurnByTurn)
    : { entries: topFive(table), otherDays: [] };
  const [name, ...details] = describeTable(texts, table);
  const caption = date ? [dailyLine(texts, date), ...details] : details;
  const places = html`<ol>${entries.map((entry) => row(view, entry, goal, date))}</ol>`;
  const earlier = html`<h3>${texts.otherDays}</h3>
    <ul>${otherDays.map(([day, entry]) => row(view, entry, goal, day))}</ul>`;
  const next = { id: undefined, name: settings.get("name") ?? "", label: texts.nextName };
  return html`<div class="body scores">
    ${tableSelect(view, table)}
    <h3>${name}<small>${caption.join(" · ")}</small></h3>
    ${entries.length ? places : emptyTable(view)}
    <label class="next-name"><small>${texts.nextName}</small>${nameField(view, next)}</label>
    ${otherDays.length ? earlier : ""}
  </div>`;
}
