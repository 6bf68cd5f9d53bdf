import { race, watch } from "../../core/actions/codes.ts";
import { changeScreen } from "../../core/actions/screens.ts";
import { familyOf, type ReadonlyModel, type Screen, type View } from "../../core/model/index.ts";
import { tableOnBoard } from "../../core/queries/board.ts";
import { mayRace } from "../../core/queries/challenges.ts";
import { describeTable } from "../../core/queries/rule-names.ts";
import { clockTime, joined, runTime } from "../../core/text/index.ts";
import { toBoard } from "../../core/views/panels.ts";
import { isForScore, isMode, recordedIn, type Status, takes } from "../../engine/index.ts";
import { type Entry, localDate, type PlayedTable, type Score } from "../../storage/profile.ts";
import { rankedAs, withoutDate } from "../../storage/records/scores.ts";
import { readTable, tableOf } from "../../storage/tables.ts";
import { button, closeUp, html, type Icon, icon } from "../../ui/index.ts";
import { dayLine } from "../daily/record.ts";
import { tableButton as friendsButton } from "../friends/buttons.ts";
import { nameField } from "../name/field.ts";
import { wordsFor as nameWords } from "../name/words.ts";
import { shares } from "../replays/result-buttons.ts";
import { wordsFor } from "./words.ts";

declare module "../../core/model/screens.ts" {
  interface Screens {
    scores: {
      /** The table on show, if it is not that of the game on the board. */
      table?: string;
      /** The score whose name is being typed. */
      renaming?: string | undefined;
      /** How much of the long lists is on show. */
      most?: number;
    };
  }
}

/** Years of play make thousands of tables and days, so the lists grow as they are asked to. */
const PAGE = 30;

function moreButton({ model, run }: View, most: number, hasMore: boolean) {
  const showMore = () => run(changeScreen, { name: "scores", most: most + PAGE });
  return hasMore ? html`<div class="row">${button(wordsFor(model).showMore, showMore)}</div>` : "";
}

/** A name is a button, which gives way to a field until Enter is pressed there. */
function nameOf(view: View, [id, { name }]: Entry, when: string, renaming?: string) {
  const words = wordsFor(view.model);
  const edit = (entry: string | undefined, { target }: Event) => {
    const place = (target as Element).closest("li");
    view.run(changeScreen, { name: "scores", renaming: entry });
    place?.querySelector<HTMLElement>("input,button")?.focus();
  };
  if (renaming === id) {
    return nameField(view, { id, name, label: nameWords(view.model).yourName }, (event) =>
      edit(undefined, event),
    );
  }
  return html`<button class="name" title=${words.rename} @click=${(event: Event) => edit(id, event)}
    ><span><bdi>${name || nameWords(view.model).nameless}</bdi>${icon("rename")}</span><small>${when}</small></button>`;
}

/** What an entry is ranked by. */
function figureOf({ score, ms, run }: Score, table: string) {
  if (!run) return score;
  return run.isWon ? runTime(ms) : `${run.eaten}/${readTable(table).options.goal ?? 0}`;
}

const stacked = (picture: Icon, label: string, act: (event: Event) => void) =>
  button(label, act, { icon: picture, look: "stacked" });

/** `day` is a daily game's, and stands in for the date on which it was played. */
function row(view: View, entry: Entry, table: string, renaming?: string, day?: string) {
  const { model } = view;
  const [{ texts }, words, [, { ms, at, code, run }]] = [model, wordsFor(model), entry];
  const time = !run?.isWon && (run ? runTime : clockTime)(ms);
  const when = joined([time, day ?? words.date(new Date(at))]);
  const buttons = code && [
    stacked("film", texts.first.replays.replay, toBoard(view, watch, code)),
    mayRace(model, code) ? stacked("flag", texts.race, toBoard(view, race, code)) : "",
    stacked("share", texts.share, shares(view, code)),
  ];
  return html`<li class="field">${nameOf(view, entry, when, renaming)}<b>${figureOf(entry[1], table)}</b><span class="tools">${buttons}</span></li>`;
}

function emptyTable(model: ReadonlyModel, { game, rating }: Status) {
  const words = wordsFor(model);
  const ranked = rating ? words.noWins : [words.noScores, words.noScoresLine];
  const own = familyOf(game.mode).insteadOfScores?.(model, game);
  const [title, line] = own ?? (isForScore(game) ? ranked : words.unranked);
  return html`<div class="empty">${closeUp("snake", model.style())}<b>${title}</b><small>${line}</small></div>`;
}

function tableButton({ model, run }: View, { table, best }: PlayedTable, isShown: boolean) {
  const [name, ...details] = describeTable(model.texts, table);
  const show = ({ target }: Event) => {
    const body = (target as Element).closest(".body");
    run(changeScreen, { name: "scores", table, renaming: undefined });
    body?.scrollTo(0, 0);
    body?.querySelector("h3")?.focus({ preventScroll: true });
  };
  return html`<button aria-pressed=${isShown} @click=${show}>
    <span>${name}<small>${joined(details)}</small></span>
    <b>${figureOf(best[1], table)}</b>
  </button>`;
}

/** One of a later release's mode is left out, and so are other stages, which the map shows. */
function allTables(view: View, shown: string, most: number) {
  const { model } = view;
  const [known, own] = [[] as PlayedTable[], tableOnBoard(model)];
  for (const played of model.profile.scores.playedTables()) {
    const { mode, stage } = readTable(played.table).options;
    if (isMode(mode) && (!stage || played.table === own) && known.push(played) > most) break;
  }
  if (known.every(({ table }) => table === shown)) return "";
  return html`<h3 id="tables">${wordsFor(model).allTables}</h3>
    <div class="tables" role="group" aria-labelledby="tables">
      ${known.slice(0, most).map((played) => tableButton(view, played, played.table === shown))}
    </div>
    ${moreButton(view, most, known.length > most)}`;
}

const dateOfCode = (code: string) => recordedIn(code)?.game.date;

export function scoresScreen(view: View, screen: Screen<"scores">) {
  const { model } = view;
  const { texts, settings, status, profile } = model;
  if (!status) return "";
  const { table = rankedAs(withoutDate(tableOnBoard(model))), renaming, most = PAGE } = screen;
  const [words, { options, turnByTurn }] = [wordsFor(texts), readTable(table)];
  const { mode } = options;
  const isDaily = isMode(mode) && takes(mode, "date") && !familyOf(mode).insteadOfScores;
  const date = isDaily ? (status.game.date ?? localDate()) : undefined;
  const { entries, otherDays, hasMore } = date
    ? profile.scores.byDay(tableOf({ mode }, turnByTurn), date, dateOfCode, most)
    : { entries: profile.scores.topFive(table), otherDays: [], hasMore: false };
  const [name, ...details] = describeTable(texts, table);
  const places = html`<ol>${entries.map((entry) => row(view, entry, table, renaming, date))}</ol>`;
  const earlier = html`<h3>${words.otherDays}</h3>
    <ul>${otherDays.map(([day, entry]) => row(view, entry, table, renaming, day))}</ul>
    ${moreButton(view, most, hasMore)}`;
  const next = { id: undefined, name: settings.get("name") ?? "", label: words.nextName };
  return html`<div class="body scores">
    <h3 tabindex="-1">${name}<small>${joined([date && dayLine(model, date), ...details])}</small></h3>
    ${entries.length ? places : emptyTable(model, status)}
    <label class="next-name"><small>${words.nextName}</small>${nameField(view, next)}</label>
    <div class="row">${friendsButton(view)}</div>
    ${otherDays.length ? earlier : ""}
    ${allTables(view, table, most)}
  </div>`;
}
