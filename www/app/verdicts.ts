// What is said of a game that has been played: how it ended, whose it was, and who steered.
import { factsOf, hasEnded, type Summary } from "../engine/index.ts";
import { localDate, streak } from "../storage/days.ts";
import { clockTime } from "../text/clock.ts";
import type { Texts } from "../text/index.ts";
import type { ReadonlyModel, Result } from "./model.ts";

export const scoreAndTime = (texts: Texts, { score, elapsedMs }: Summary) =>
  `${texts.score} ${score} · ${clockTime(elapsedMs)}`;

export const speedName = (texts: Texts, level: number) =>
  texts.speedOf(level, texts.speeds[level - 1] ?? "");

/** The score to beat, and how the player's game stands against it. */
export function progress({ status, best, texts, result }: ReadonlyModel) {
  if (status?.role !== "own" || status.game.assisted) return undefined;
  const { game, recorded } = status;
  const target = recorded?.score ?? (hasEnded(game) ? result?.best : best) ?? best;
  const words = recorded ? texts.progress.ghost : texts.progress.best;
  const lead = game.score - target;
  if (!target && !recorded) {
    return game.eaten
      ? { share: 1, line: texts.progress.bestYet }
      : { share: 0, line: texts.progress.first };
  }
  const line =
    lead < 0 ? words.behind(-lead) : lead && game.eaten ? words.ahead(lead) : words.level;
  return { share: lead < 0 ? game.score / target : 1, line };
}

export function ending(texts: Texts, { mode, cause, phase, assisted, role }: Result): string {
  if (cause) return texts.endings[cause];
  if (phase !== "won") return texts.endings.unfinished;
  if (role === "autopilot") return texts.endings.autopilotWon;
  if (assisted) return texts.endings.assistedWin;
  return role === "own" && factsOf(mode).fillsBoard ? texts.endings.filled : texts.endings.won;
}

export const headline = (texts: Texts, result: Result) =>
  result.race ? texts.verdicts[result.race.verdict] : ending(texts, result);

/** Who steered, unless it was a person alone, and what follows from that. */
export function steeringNote(texts: Texts, { assisted, role }: Result): string | undefined {
  if (!assisted || role === "autopilot") return undefined;
  return role === "own" ? texts.unranked : texts.assistedReplay;
}

export function resultLine(texts: Texts, result: Result): string {
  const { score, length, elapsedMs, race } = result;
  const figures = race
    ? [`${texts.you} ${score}`, `${texts.ghost} ${race.rival.score}`]
    : [
        `${texts.score} ${score}`,
        `${texts.length} ${length}`,
        `${texts.time} ${clockTime(elapsedMs)}`,
      ];
  return [headline(texts, result), ...figures].join(" · ");
}

export const whoseReplay = ({ texts, isOwnCode }: ReadonlyModel) =>
  isOwnCode ? texts.ownReplay : texts.sharedReplay;

/** Who scored what. Without a name, a game is the reader's own or a stranger's. */
export function credit(texts: Texts, { score }: Summary, name: string, isOwn: boolean): string {
  return texts.scored(name || (isOwn ? texts.you : texts.someone), score);
}

/** The mode, its speed or date, and how long the game took. */
export function particulars(texts: Texts, { mode, level, date, elapsedMs }: Summary): string {
  const setting = date ?? (level && speedName(texts, level));
  return [texts.modes[mode][0], setting, clockTime(elapsedMs)].filter(Boolean).join(" · ");
}

/** What goes with a link. Only the player's own daily game of today has their streak. */
export function boast(texts: Texts, game: Summary, isOwn: boolean): string {
  const { mode, date, score, elapsedMs, assisted } = game;
  const days = isOwn && !assisted && date === localDate() ? streak() : 0;
  const time = clockTime(elapsedMs);
  const figures = date
    ? texts.dailyResult(date, score, time, days)
    : texts.modeResult(texts.modes[mode][0] ?? mode, score, time);
  const origin = assisted ? texts.assistedReplay : isOwn ? texts.dare : texts.passedOn;
  return [figures, origin].join(texts.stop);
}
