// The calendar of past quests.

import { ifDefined } from "lit/directives/if-defined.js";
import { changeScreen } from "../../core/actions/screens.ts";
import type { Screen, View } from "../../core/model/index.ts";
import { twistNames } from "../../core/queries/rule-names.ts";
import { joined } from "../../core/text/index.ts";
import { toBoard } from "../../core/views/panels.ts";
import { questTwists } from "../../engine/index.ts";
import { localDate } from "../../storage/profile.ts";
import { between, html, tool } from "../../ui/index.ts";
import { playQuest } from "./actions.ts";
import { medalName, medalOn } from "./days.ts";
import { medalDisc } from "./record.ts";
import { wordsFor } from "./words.ts";

function day(view: View, date: string, column: number) {
  const { model } = view;
  const [today, medal, counts] = [localDate(), medalOn(model, date), model.profile.wasOnTime(date)];
  const twists = date <= today && twistNames(model.texts, questTwists(date));
  const label = joined([
    date,
    twists,
    medalName(model.texts, medal),
    counts && wordsFor(model).onTime,
  ]);
  return html`<button
    class="day ${counts ? "on-time" : ""}"
    .style=${`grid-column:${column}`}
    title=${label}
    aria-current=${ifDefined(date === today ? "date" : undefined)}
    ?disabled=${date > today}
    @click=${toBoard(view, playQuest, date)}
  >
    <span aria-hidden="true">${Number(date.slice(-2))}</span><span class="unseen">${label}</span>
    ${medal ? medalDisc(model.texts, medal) : ""}
  </button>`;
}

/** It goes back as far as the player likes, and not past this month. */
export function calendar(view: View, { monthsBack = 0 }: Screen<"calendar">) {
  const [words, now] = [wordsFor(view.model), new Date()];
  const dayOf = (number: number, monthsOn = 0) =>
    new Date(now.getFullYear(), now.getMonth() - monthsBack + monthsOn, number, 12);
  const days = between(1, dayOf(0, 1).getDate()).map((number) => dayOf(number));
  const turn = (back: number) => () =>
    view.run(changeScreen, { name: "calendar", monthsBack: Math.max(0, monthsBack + back) });
  return html`<div class="body calendar">
    <div class="month">
      ${tool("left", words.earlier, turn(1))}
      <h3 id="month" aria-live="polite">${words.month(dayOf(1))}</h3>
      ${tool("right", words.later, turn(-1), { isIdle: !monthsBack })}
    </div>
    <div class="days" role="group" aria-labelledby="month">
      ${words.weekdays.map((name) => html`<small aria-hidden="true">${name}</small>`)}
      ${days.map((date) => day(view, localDate(0, date), date.getDay() || 7))}
    </div>
    <small>${words.note}</small>
  </div>`;
}
