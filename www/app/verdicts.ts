// What is said of a game that has been played: how it ended, whose it was, and who steered.

import { catalogue, factsOf, isForScore, type Rating, type Summary } from "../engine/index.ts";
import { localDate, streak } from "../storage/days.ts";
import type { Texts } from "../text/index.ts";
import { tallyName, tallyOf, timeOf } from "./figures.ts";
import type { ReadonlyModel, Result } from "./model.ts";
import { type Provenance, paceOf, withPace } from "./provenance.ts";
import { ruleNames, speedName } from "./rule-names.ts";
import { duelLine, gameVerdict, spokenStandings } from "./seats.ts";
import { rankName, stageBoast } from "./stage-words.ts";

/** The result of a game of several snakes, as those who sat at it are told. */
export const multiplayerOfResult = (texts: Texts, result: Result) =>
  result.scoreboard && { texts, game: result, role: result.role, scoreboard: result.scoreboard };

export function ending(texts: Texts, result: Result): string {
  const { mode, cause, phase, assisted, role, goal, eaten } = result;
  const shown = multiplayerOfResult(texts, result);
  if (shown) return gameVerdict(shown).join(" · ");
  if (cause) return texts.endings[cause];
  if (phase !== "won") return texts.endings.unfinished;
  if (role === "autopilot") return texts.endings.autopilotWon;
  if (role === "bot") return texts.bot.won;
  if (assisted) return texts.endings.assistedWin;
  if (mode === "journey" && result.stage === catalogue().stages) return texts.journey.end;
  if (mode === "journey") return texts.journey.cleared(Number(result.stage));
  if (mode === "quest") return texts.quest.won;
  if (goal && eaten >= goal) return texts.endings.reached;
  return role === "own" && factsOf(mode).fillsBoard ? texts.endings.filled : texts.endings.won;
}

export const headline = (texts: Texts, result: Result) =>
  result.race && result.role === "own"
    ? texts.verdicts[result.race.verdict]
    : ending(texts, result);

export const racerName = (texts: Texts, { role }: Result) =>
  role === "autopilot" ? texts.autopilot.name : role === "bot" ? texts.bot.name : texts.you;

/** Among rivals no ghost is drawn, and only its score is raced. */
export const ghostName = (texts: Texts, ghost: Summary) =>
  withPace(texts, ghost, ghost.rivals ? texts.multiplayer.toBeat : texts.ghost);

/** How a game was played and on which day's board, where that is not as usual. */
export const circumstances = (texts: Texts, game: Summary) =>
  [paceOf(texts, game), game.date && game.date !== localDate() && texts.boardOf(game.date)].filter(
    Boolean,
  ) as string[];

/** What decides a race: a run that reached its goal shows its time. */
export const outcomeOf = (game: Summary) =>
  game.goal && game.phase === "won" ? timeOf(game) : tallyOf(game);

/** Who steered, unless it was a person alone, and what follows from that. */
export function steeringNote(texts: Texts, { assisted, role }: Result): string | undefined {
  if (!assisted || role === "autopilot" || role === "bot") return undefined;
  return role === "own" ? texts.unranked : texts.assistedReplay;
}

/** The stars or the medal that a result is good for, or 0. */
export const rankOf = ({ rating, phase, assisted }: Result) =>
  rating && phase === "won" && !assisted ? rating.stars : 0;

export function resultLine(texts: Texts, result: Result): string {
  const { length, race } = result;
  const shown = multiplayerOfResult(texts, result);
  if (shown) return [headline(texts, result), ...spokenStandings(shown)].join(texts.stop);
  const figures = race
    ? [
        `${racerName(texts, result)} ${outcomeOf(result)}`,
        `${ghostName(texts, race.rival)} ${outcomeOf(race.rival)}`,
      ]
    : [
        `${tallyName(texts, result)} ${tallyOf(result)}`,
        `${texts.length} ${length}`,
        `${texts.time} ${timeOf(result)}`,
      ];
  const rank = rankOf(result);
  const all = [
    headline(texts, result),
    rank && rankName(texts, result, rank),
    ...figures,
    ...circumstances(texts, result),
  ];
  return all.filter(Boolean).join(" · ");
}

export const whoseReplay = ({ texts, isOwnCode }: ReadonlyModel) =>
  isOwnCode ? texts.ownReplay : texts.sharedReplay;

/** Who scored what. Without a name, a game is the reader's own or a stranger's. */
export function credit(texts: Texts, game: Summary, name: string, isOwn: boolean): string {
  const who = name || (isOwn ? texts.you : texts.someone);
  if (game.mode === "duel") return [name, duelLine(texts, game)].filter(Boolean).join(" · ");
  if (!isForScore(game)) return name || texts.modes[game.mode][0];
  return game.goal ? texts.ranIn(who, game.eaten, timeOf(game)) : texts.scored(who, game.score);
}

/** Among several snakes the rivals matter, and there is always a time limit. */
export function gameRules(texts: Texts, game: Summary): string[] {
  const { rivals, skill } = game;
  if (game.mode === "journey") return [texts.journey.stage(Number(game.stage))];
  if (!skill) return ruleNames(texts, game);
  const { rivalsOf, skills } = texts.multiplayer;
  const multiplayer = rivals ? [rivalsOf(rivals, skills[skill - 1] ?? "")] : [];
  return [...multiplayer, ...ruleNames(texts, { ...game, seconds: null })];
}

/** The mode, its speed or date, its rules, and how long the game took unless that is its result. */
export function particulars(texts: Texts, game: Summary): string {
  const { mode, level, date, goal } = game;
  const setting = date ?? (level && speedName(texts, level));
  const all = [
    texts.modes[mode][0],
    setting,
    ...gameRules(texts, game),
    !goal && timeOf(game),
    paceOf(texts, game),
  ];
  return all.filter(Boolean).join(" · ");
}

/** What goes with a link. Only the player's own daily game or quest of today has their streak. */
export function boast(
  texts: Texts,
  game: Summary,
  { isOwn, title }: Omit<Provenance, "name">,
  rating?: Rating | null,
): string {
  const { mode, date, score, assisted, goal, eaten } = game;
  const days = isOwn && !assisted && date === localDate() ? streak() : 0;
  const time = timeOf(game);
  const name = texts.gameName(
    title ? texts.challenge.titled(title) : texts.modes[mode][0],
    gameRules(texts, game),
  );
  if (!isForScore(game)) {
    return texts.multiplayer.shared(name, mode === "duel" ? duelLine(texts, game) : time);
  }
  const origin = assisted ? texts.assistedReplay : isOwn ? texts.dare : texts.passedOn;
  if (rating) return `${withPace(texts, game, stageBoast(texts, game, rating, days))}\n${origin}`;
  const figures = date
    ? texts.dailyResult(date, score, time, days)
    : goal
      ? texts.runResult(name, eaten, time)
      : texts.modeResult(name, score, time);
  return [withPace(texts, game, figures), origin].join(texts.stop);
}
