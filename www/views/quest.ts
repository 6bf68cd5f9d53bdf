// Today's quest, and the calendar of those before it.
import { ifDefined } from "lit/directives/if-defined.js";
import { html } from "lit/html.js";
import { medalOn } from "../app/progress.ts";
import { twistNames } from "../app/rule-names.ts";
import { questTwists } from "../engine/index.ts";
import { localDate, streak, wasOnTime } from "../storage/days.ts";
import { toBoard } from "./panels.ts";
import { medalDisc } from "./ranks.ts";
import { ruleList } from "./rules.ts";
import type { View } from "./view.ts";
import { button, tool } from "./widgets.ts";

function day(view: View, date: string, column: number) {
  const { texts } = view.model;
  const [today, medal, counts] = [localDate(), medalOn(date), wasOnTime(date)];
  const twists = date <= today && twistNames(texts, questTwists(date));
  const facts = [date, twists, texts.quest.medals[medal], counts && texts.quest.onTime];
  const label = facts.filter(Boolean).join(" · ");
  return html`<button
    class="day ${counts ? "on-time" : ""}"
    .style=${`grid-column:${column}`}
    title=${label}
    aria-current=${ifDefined(date === today ? "date" : undefined)}
    ?disabled=${date > today}
    @click=${toBoard(view, () => view.actions.playQuest(date))}
  >
    <span aria-hidden="true">${Number(date.slice(-2))}</span><span class="unseen">${label}</span>
    ${medal ? medalDisc(medal) : ""}
  </button>`;
}

function calendar(view: View) {
  const { model, actions } = view;
  const { quest } = model.texts;
  const now = new Date();
  const dayOf = (number: number, monthsOn = 0) =>
    new Date(now.getFullYear(), now.getMonth() - model.monthsBack + monthsOn, number, 12);
  const days = Array.from({ length: dayOf(0, 1).getDate() }, (_, index) => dayOf(index + 1));
  return html`<div>
    <div class="month">
      ${tool("left", quest.earlier, () => actions.turnCalendar(-1))}
      <h3 id="month" aria-live="polite">${quest.month(dayOf(1))}</h3>
      ${tool("right", quest.later, () => actions.turnCalendar(1), { isIdle: !model.monthsBack })}
    </div>
    <div class="days" role="group" aria-labelledby="month">
      ${quest.weekdays.map((name) => html`<small aria-hidden="true">${name}</small>`)}
      ${days.map((date) => day(view, localDate(0, date), date.getDay() || 7))}
    </div>
  </div>`;
}

export function questSheet(view: View) {
  const { model, actions } = view;
  const { texts } = model;
  const today = localDate();
  const facts = [texts.quest.medals[medalOn(today)], streak() && texts.streak(streak())];
  const play = toBoard(view, () => actions.playQuest());
  return html`<div class="body quests">
      <div>
        <h3>${texts.quest.today} <small>${facts.filter(Boolean).join(" · ")}</small></h3>
        ${ruleList(model, questTwists(today))}
        <small>${texts.quest.note}</small>
      </div>
      ${calendar(view)}
    </div>
    <div class="bottom row">${button(texts.quest.play, play, { icon: "play", look: "primary" })}</div>`;
}
