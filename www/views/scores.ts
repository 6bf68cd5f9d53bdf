import { html } from "lit/html.js";
import { type Entry, topFive } from "../storage/tables.ts";
import { clockTime } from "../text/clock.ts";
import { nameField } from "./result.ts";
import { dailyLine } from "./status.ts";
import type { View } from "./view.ts";
import { tool } from "./widgets.ts";

function row({ model: { texts, language }, actions }: View, [, entry]: Entry) {
  const { name, score, ms, at, code } = entry;
  const when = `${clockTime(ms)} · ${new Date(at).toLocaleDateString(language)}`;
  const player = html`<span><bdi>${name || texts.nameless}</bdi><small>${when}</small></span>`;
  const buttons = code && [
    tool("film", texts.watch, () => actions.watch(code)),
    tool("flag", texts.race, () => actions.race(code)),
  ];
  return html`<li class="field">${player}<b>${score}</b>${buttons}</li>`;
}

export function scoreTable(view: View) {
  const { texts, status, scoreTable: table } = view.model;
  if (!status) return "";
  const { mode, level, cols, rows, wrap, date } = status.game;
  const entries = topFive(table);
  const details = date
    ? [dailyLine(texts, date)]
    : [level && texts.levelOf(level), `${cols} × ${rows}`, wrap && texts.wrap];
  const caption = [...details, table.endsWith("true") && texts.switches.turnByTurn];
  return html`<div class="body scores">
    <h3>${texts.modes[mode][0]}<small>${caption.filter(Boolean).join(" · ")}</small></h3>
    ${entries.length ? html`<ol>${entries.map((entry) => row(view, entry))}</ol>` : html`<p>${texts.noScores}</p>`}
    <div class="row">${nameField(view)}</div>
  </div>`;
}
