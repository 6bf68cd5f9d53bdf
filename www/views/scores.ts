import { html } from "lit/html.js";
import { dailyLine } from "../app/hints.ts";
import { dailyResults } from "../app/records.ts";
import { speedName } from "../app/verdicts.ts";
import { type Entry, topFive } from "../storage/tables.ts";
import { clockTime } from "../text/clock.ts";
import { icon } from "./icons.ts";
import { nameField } from "./name-field.ts";
import { shares, toBoard } from "./panels.ts";
import { closeUp } from "./pictures.ts";
import type { View } from "./view.ts";
import { tool } from "./widgets.ts";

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
function row(view: View, entry: Entry, day?: string) {
  const { model, actions } = view;
  const { texts } = model;
  const [, { score, ms, at, code }] = entry;
  const when = `${clockTime(ms)} · ${day ?? texts.date(new Date(at))}`;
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
  return html`<li class="field">${nameOf(view, entry, when)}<b>${score}</b><span class="tools">${buttons}</span></li>`;
}

const emptyTable = ({ model: { texts, style } }: View) =>
  html`<div class="empty">${closeUp("snake", style)}<b>${texts.noScores}</b><small>${texts.noScoresLine}</small></div>`;

export function scoreTable(view: View) {
  const { texts, settings, status, scoreTable: table, ranksTurnByTurn } = view.model;
  if (!status) return "";
  const { mode, level, cols, rows, wrap, date } = status.game;
  const { entries, otherDays } = date
    ? dailyResults(date, ranksTurnByTurn)
    : { entries: topFive(table), otherDays: [] };
  const details = date
    ? [dailyLine(texts, date)]
    : [level && speedName(texts, level), `${cols} × ${rows}`, wrap && texts.wrap];
  const caption = [...details, ranksTurnByTurn && texts.switches.turnByTurn];
  const places = html`<ol>${entries.map((entry) => row(view, entry, date ?? undefined))}</ol>`;
  const earlier = html`<h3>${texts.otherDays}</h3>
    <ul>${otherDays.map(([day, entry]) => row(view, entry, day))}</ul>`;
  const next = { id: undefined, name: settings.get("name") ?? "", label: texts.nextName };
  return html`<div class="body scores">
    <h3>${texts.modes[mode][0]}<small>${caption.filter(Boolean).join(" · ")}</small></h3>
    ${entries.length ? places : emptyTable(view)}
    <label class="next-name"><small>${texts.nextName}</small>${nameField(view, next)}</label>
    ${otherDays.length ? earlier : ""}
  </div>`;
}
