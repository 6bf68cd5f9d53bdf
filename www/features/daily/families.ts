import { storeRecords } from "../../core/actions/storing.ts";
import type { Family, ReadonlyModel } from "../../core/model/index.ts";
import { ranksTurnByTurn } from "../../core/queries/board.ts";
import { timeOf } from "../../core/queries/figures.ts";
import { nameOfTwists, twistNames } from "../../core/queries/rule-names.ts";
import { otherDay } from "../../core/queries/verdicts.ts";
import { joined, type Line } from "../../core/text/index.ts";
import { opens } from "../../core/views/panels.ts";
import { hasEnded, type Status, type Summary } from "../../engine/index.ts";
import { localDate } from "../../storage/profile.ts";
import { html } from "../../ui/index.ts";
import { cardButton, rankOf, ratedButtons, ratedFamily, ratedShareText } from "../journey/rated.ts";
import { soloFamily } from "../solo/family.ts";
import { needsNames, soloLines } from "../solo/hints.ts";
import { bestInTable, rank } from "../solo/records.ts";
import { endingOf } from "../solo/result.ts";
import { playQuest } from "./actions.ts";
import { dayLine, medalDisc, medalName, medalsWon, questLine, streakLine } from "./days.ts";
import { wordsFor } from "./words.ts";

const MEDALS = ["", "🥉", "🥈", "🥇"];

/** The day and the twists are named before and after a game, and any day but today all through it. */
function dayLines(model: ReadonlyModel, status: Status, isDayNews: Line | boolean): Line[] {
  const [{ texts }, { game }] = [model, status];
  const isWaiting = game.phase === "ready" || hasEnded(game);
  if (!game.date || !(isWaiting || otherDay(texts, game))) return soloLines(model, status);
  const twists = isWaiting && needsNames(model, game) && nameOfTwists(texts, game.twists);
  return soloLines(model, status, joined([!!isDayNews && dayLine(model, game.date), twists], "\n"));
}

/** Only the player's own game of today has their streak. */
const hasStreak = ({ assisted, date }: Summary, isOwn: boolean) =>
  isOwn && !assisted && date === localDate();

export const dailyFamily: Family = {
  ...soloFamily,
  statusLines: (model, status) => dayLines(model, status, true),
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
  label: medalName,
  badge: (texts, medal) => html`${medalDisc(medal)}<b>${medalName(texts, medal)}</b>`,
});

export const questFamily: Family = {
  ...rated,
  enter: playQuest,
  menu: { screen: "quest", line: questLine },
  hasCalendar: true,
  subtitle: (_model, { date }) => date?.slice(5),
  // The header has its date.
  statusLines: (model, status) =>
    dayLines(model, status, otherDay(model.texts, status.game) || streakLine(model)),
  ending: (texts, result) => [endingOf(texts, result, wordsFor(texts).won)],
  resultButtons: (view, result) =>
    ratedButtons(
      view,
      result,
      cardButton(wordsFor(view.model).calendar, "calendar", opens(view, "quest")),
    ),
  shareText(model, { game, rating }, _name, isOwn) {
    const [{ texts }, medal] = [model, rating?.stars ?? 0];
    const streak = hasStreak(game, isOwn) && streakLine(model);
    const rank = `${MEDALS[medal]} ${medalName(texts, medal)}`;
    const twists = twistNames(texts, game.twists);
    const lines = ratedShareText(texts, game, twists, rank, streak && `🔥 ${streak}`);
    return `${wordsFor(texts).shared(`${game.date}`)}\n${lines}`;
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
