import { guard } from "lit/directives/guard.js";
import { storeRecords } from "../../core/actions/storing.ts";
import type { Family, ReadonlyModel } from "../../core/model/index.ts";
import { ranksTurnByTurn } from "../../core/queries/board.ts";
import { tallyOf, timeOf } from "../../core/queries/figures.ts";
import { nameOfTwists } from "../../core/queries/rule-names.ts";
import { otherDay } from "../../core/queries/verdicts.ts";
import { joined, type Line, runTime } from "../../core/text/index.ts";
import { opens } from "../../core/views/panels.ts";
import { hasEnded, type Status, type Summary } from "../../engine/index.ts";
import { localDate } from "../../storage/profile.ts";
import { html } from "../../ui/index.ts";
import { cardButton, rankOf, ratedButtons, ratedFamily } from "../journey/rated.ts";
import { soloFamily } from "../solo/family.ts";
import { needsNames, soloLines } from "../solo/hints.ts";
import { bestInTable, rank } from "../solo/records.ts";
import { endingOf } from "../solo/result.ts";
import { dayName, medalName, streakLine } from "./days.ts";
import { patternPicture, patternText } from "./pattern.ts";
import { dayLine, medalDisc, medalsWon, triesLine, triesOn } from "./record.ts";
import { glimpse } from "./screen.ts";
import { wordsFor } from "./words.ts";

const MEDALS = ["", "🥉", "🥈", "🥇"];

/** The day and the twists are named before and after a game, and any day but today all through it. */
function dayLines(model: ReadonlyModel, status: Status, day: Line): Line[] {
  const [{ texts }, { game }] = [model, status];
  const isWaiting = game.phase === "ready" || hasEnded(game);
  if (!game.date || !(isWaiting || otherDay(texts, game))) return soloLines(model, status);
  const twists = isWaiting && needsNames(model, game) && nameOfTwists(texts, game.twists);
  return soloLines(model, status, joined([day, twists], "\n"));
}

/** Only the player's own game of today has their streak. */
const hasStreak = ({ assisted, date }: Summary, isOwn: boolean) =>
  isOwn && !assisted && date === localDate();

export const dailyFamily: Family = {
  ...soloFamily,
  statusLines: (model, status) => dayLines(model, status, dayLine(model, `${status.game.date}`)),
  shareText(model, { game }, _name, isOwn) {
    const days = hasStreak(game, isOwn) ? model.profile.streak() : 0;
    return wordsFor(model).dailyResult(`${game.date}`, game.score, timeOf(game), days);
  },
  // A day's best is in its own record, which outlasts its place in a table.
  toBeat: (model, { date }) =>
    ranksTurnByTurn(model)
      ? bestInTable(model)
      : { score: model.profile.days.get(`${date}`)?.score ?? 0 },
  record(model, result, currentSave) {
    const { date, eaten, turnByTurn, score } = result;
    const ranked = rank(model, result, currentSave);
    const day = { score: turnByTurn ? 0 : score, onTime: date === currentSave.begunOn };
    if (date && eaten) storeRecords(model, [model.profile.days.write(date, day)]);
    return ranked;
  },
};

const rated = ratedFamily({
  name: medalName,
  badge: (texts, medal) => html`${medalDisc(texts, medal)}<b>${medalName(texts, medal)}</b>`,
});

/** Which try this is or is to be, and the streak or else the day. The header has the day's number. */
function questFacts(model: ReadonlyModel, game: Summary): string {
  const tries = triesOn(model, `${game.date}`) + Number(game.phase === "ready");
  const day = otherDay(model.texts, game) || streakLine(model);
  return joined([tries && wordsFor(model).tryNumber(tries), day]);
}

export const questFamily: Family = {
  ...rated,
  hasCalendar: true,
  subtitle: ({ texts }, { date }) => date && dayName(texts, date),
  statusLines: (model, status) => dayLines(model, status, questFacts(model, status.game)),
  ending: (texts, result) => [endingOf(texts, result, wordsFor(texts).won)],
  details(model, result) {
    const isDone = rankOf(result) && result.role === "own" && result.date === localDate();
    const pattern =
      result.eaten > 0 &&
      guard([result.code, model.language], () => patternPicture(model.texts, result.code));
    return [pattern || "", rated.details(model, result), isDone ? glimpse(model) : ""];
  },
  resultButtons: (view, result) =>
    ratedButtons(
      view,
      result,
      cardButton(wordsFor(view.model).calendar, "calendar", opens(view, "calendar")),
    ),
  shareText(model, { game, rating, code }, _name, isOwn) {
    const [{ texts }, { date, phase, assisted }, medal] = [model, game, rating?.stars ?? 0];
    const streak = hasStreak(game, isOwn) && streakLine(model);
    const rank = !assisted && `${MEDALS[medal]} ${medalName(texts, medal)}`;
    const outcome =
      phase === "won" ? joined([rank, runTime(game.elapsedMs)], " ") : `🍎 ${tallyOf(game)}`;
    const tries = isOwn && !assisted && triesLine(model, `${date}`);
    const title = wordsFor(texts).shared(dayName(texts, `${date}`));
    return joined(
      [title, patternText(code), joined([outcome, tries, streak && `🔥 ${streak}`])],
      "\n",
    );
  },
  // Like a daily game, it needs a meal to count for its day.
  record(model, result, currentSave) {
    const { date, eaten } = result;
    const quest = { medal: rankOf(result), onTime: date === currentSave.begunOn };
    if (date && eaten) storeRecords(model, [model.profile.quests.write(date, quest)]);
    return rated.record(model, result, currentSave);
  },
  allTimeBest(model) {
    const count = medalsWon(model).filter(Boolean).length;
    return count && wordsFor(model).medalCount(count);
  },
};
