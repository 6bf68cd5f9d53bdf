// What is said of a game that has been played: how it ended, whose it was, and who steered.
import type { Summary } from "../engine/index.ts";
import { localDate, streak } from "../storage/days.ts";
import { clockTime } from "../text/clock.ts";
import type { Texts } from "../text/index.ts";
import type { ReadonlyModel, Result } from "./model.ts";

export const scoreAndTime = (texts: Texts, { score, elapsedMs }: Summary) =>
  `${texts.score} ${score} · ${clockTime(elapsedMs)}`;

export function ending(texts: Texts, { cause, phase, assisted, role }: Result): string {
  if (cause) return texts.endings[cause];
  if (phase !== "won") return texts.endings.unfinished;
  if (role === "autopilot") return texts.endings.autopilotWon;
  return assisted ? texts.endings.assistedWin : texts.endings.won;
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

/** What goes with a link. Only the player's own daily game of today has their streak. */
export function boast(texts: Texts, game: Summary, isOwn: boolean): string {
  const { date, score, elapsedMs, assisted } = game;
  const days = isOwn && !assisted && date === localDate() ? streak() : 0;
  const daily = date && texts.dailyResult(date, score, clockTime(elapsedMs), days);
  const origin = assisted ? texts.assistedReplay : daily && !isOwn && texts.passedOn;
  return [daily, origin].filter(Boolean).join(texts.stop);
}
