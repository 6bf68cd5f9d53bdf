// What is said of stages, quests and achievements.
import type { Rating, Summary } from "../engine/index.ts";
import { localDate, streak } from "../storage/days.ts";
import { clockTime, runTime } from "../text/clock.ts";
import type { Texts } from "../text/index.ts";
import type { ReadonlyModel, Result } from "./model.ts";
import { medalOn, skinFor, stageToPlay, starsIn } from "./progress.ts";
import { twistNames } from "./rule-names.ts";

const MEDALS = ["", "🥉", "🥈", "🥇"];

export const stageName = (texts: Texts, stage: number | null) =>
  texts.journey.stages[Number(stage) - 1]?.[0] ?? "";

export const stageTip = (texts: Texts, stage: number | null) =>
  texts.journey.stages[Number(stage) - 1]?.[1] ?? "";

export const stageTitle = (texts: Texts, stage: number | null) =>
  `${texts.journey.stage(Number(stage))} · ${stageName(texts, stage)}`;

/** Such as "2 stars", or in a quest "Silver". */
export const rankName = (texts: Texts, { mode }: Summary, stars: number) =>
  mode === "quest" ? (texts.quest.medals[stars] ?? "") : texts.journey.stars(stars);

/** What the next better rank takes, if there is one. */
export function nextRank(texts: Texts, game: Summary, { stars, par }: Rating): string | undefined {
  const seconds = par[2 - stars];
  if (!stars || !seconds) return undefined;
  return texts.journey.within(rankName(texts, game, stars + 1), clockTime(seconds * 1000));
}

/** Under its name on a button that leads to it. */
export const journeyLine = (texts: Texts) =>
  starsIn() ? `${texts.journey.stage(stageToPlay())} · ★ ${starsIn()}` : texts.journey.fresh;

export function questLine(texts: Texts): string {
  const [medal, days] = [texts.quest.medals[medalOn(localDate())], streak()];
  return medal || (days ? texts.streak(days) : texts.quest.fresh);
}

/** For a player who cannot see the board that has just come. */
export function briefing({ texts, status }: ReadonlyModel): string {
  if (!status?.rating) return "";
  const { game, rating } = status;
  const sentences = [
    game.date ? texts.quest.of(game.date) : stageTitle(texts, game.stage),
    twistNames(texts, game.twists),
    texts.goalOf(game.goal ?? 0),
    nextRank(texts, game, { ...rating, stars: 2 }),
    stageTip(texts, game.stage),
  ];
  return sentences.filter(Boolean).join(texts.stop);
}

/** A few short lines for a chat. `days` is the streak to tell of, if any. */
export function stageBoast(texts: Texts, game: Summary, { stars }: Rating, days: number): string {
  const { date, stage, twists, phase, eaten, goal, elapsedMs, assisted } = game;
  const rank = date ? `${MEDALS[stars]} ${rankName(texts, game, stars)}` : "⭐".repeat(stars);
  const achievement = `${assisted ? "" : rank} ${runTime(elapsedMs)}`.trim();
  const lines = [
    [date ? texts.quest.shared(date) : texts.journey.shared(Number(stage))],
    [date ? twistNames(texts, twists) : stageName(texts, stage), texts.foodCount(goal ?? 0)],
    [phase === "won" ? achievement : `🍎 ${eaten}/${goal}`, days && `🔥 ${texts.streak(days)}`],
  ];
  return lines.map((parts) => parts.filter(Boolean).join(" · ")).join("\n");
}

/** One line, however many there are. */
export function achievementLine(texts: Texts, { achievements = [] }: Result): string | undefined {
  const { record } = texts;
  const [first] = achievements;
  if (!first) return undefined;
  const names =
    achievements.length > 1
      ? record.several(achievements.length)
      : record.one(record.achievements[first][0]);
  return achievements.some(skinFor) ? `${names} · ${record.newSkin}` : names;
}
