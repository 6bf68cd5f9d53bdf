// What is said of several snakes: who each is, what it died of, and who has won.
import { numberOf } from "../../core/queries/figures.ts";
import { deathOf } from "../../core/queries/verdicts.ts";
import { said, type Texts } from "../../core/text/index.ts";
import {
  hasEnded,
  type Scoreboard,
  type Standing,
  type Status,
  type Summary,
} from "../../engine/index.ts";
import { wordsFor } from "./words.ts";

/** A game of several snakes as it is on the screen. */
export interface Shown extends Pick<Status, "game" | "role"> {
  /** Nobody's, for someone who watches a room. */
  seat: number;
  texts: Texts;
  scoreboard: Scoreboard;
}

export const shownOf = (texts: Texts, status: Pick<Status, "game" | "role" | "scoreboard">) =>
  ({ ...status, seat: status.game.seat ?? -1, texts }) as Shown;

export const isYou = (shown: Shown, seat: number) =>
  shown.role === "own" &&
  (shown.game.players === 1 || !!shown.scoreboard.cast) &&
  seat === shown.seat;

export function seatName(shown: Shown, seat: number): string {
  const { texts, game, role, scoreboard } = shown;
  const [character] = scoreboard.standings[seat]?.rival ?? [];
  if (character !== undefined) return wordsFor(texts).rivalNames[character] ?? "";
  if (seat === shown.seat && role === "autopilot") return texts.autopilot.name;
  if (seat === shown.seat && role === "bot") return texts.bot.name;
  if (isYou(shown, seat)) return texts.you;
  const unnamed = game.players > 1 ? texts.player(seat + 1) : wordsFor(texts).thePlayer;
  return scoreboard.cast?.[seat]?.name || unnamed;
}

/** What a snake died of, if it is dead. */
export function fateOf(shown: Shown, { cause, killer }: Standing): string | undefined {
  const words = wordsFor(shown.texts);
  if (killer === null) return cause ? deathOf(shown.texts, cause) : undefined;
  const other = isYou(shown, killer) ? words.you : seatName(shown, killer);
  return cause === "head" ? words.lostHeadOn(other) : words.ranInto(other);
}

/** Who got whom, for as long as that snake is down. The player's own doing comes first. */
export function notice(shown: Shown): string | undefined {
  const { texts, scoreboard, seat } = shown;
  const down = scoreboard.standings.filter(({ cause }) => cause);
  const told =
    down.find(({ killer }) => killer === seat) ??
    down.find(({ killer }) => killer !== null) ??
    down[0];
  if (!told) return undefined;
  const [words, name] = [wordsFor(texts), seatName(shown, told.seat)];
  return told.killer === null ? words.crashed(name) : words.got(seatName(shown, told.killer), name);
}

export const byPlace = ({ standings }: Scoreboard) =>
  [...standings].sort((a, b) => a.place - b.place);

export function roundVerdict(shown: Shown): string {
  const words = wordsFor(shown.texts);
  const { roundWinner: seat, round } = shown.scoreboard;
  if (seat === null) return words.roundDrawn(round ?? 0);
  return isYou(shown, seat)
    ? words.youTakeRound(round ?? 0)
    : words.takesRound(seatName(shown, seat), round ?? 0);
}

/** The first line says how the game ended, and any second who else should be named. */
export function gameVerdict(shown: Shown): string[] {
  const { texts, game, scoreboard } = shown;
  const [words, { winner }] = [wordsFor(texts), game];
  if (!hasEnded(game)) return [texts.endings.unfinished];
  if (winner !== null && isYou(shown, winner)) return [words.youWin];
  const verdict = winner === null ? words.drawn : words.wins(seatName(shown, winner));
  const { place = 1 } = scoreboard.standings[shown.seat] ?? {};
  if (scoreboard.round || !isYou(shown, shown.seat) || place === 1) return [verdict];
  // A draw between others is no news to the player.
  return said([words.youCame(place, scoreboard.standings.length), winner !== null && verdict]);
}

/** For a screen reader: each snake with its fate, and its rounds or its score. */
export function spokenStandings(shown: Shown): string[] {
  const { texts, scoreboard } = shown;
  return byPlace(scoreboard).map((standing) => {
    const facts = scoreboard.round
      ? said([fateOf(shown, standing), wordsFor(texts).roundsWon(standing.wins)])
      : [texts.points(standing.score)];
    return texts.listed(seatName(shown, standing.seat), facts);
  });
}

const winnerOf = (texts: Texts, { players }: Summary, seat: number, names: string[]) =>
  seat < players ? names[seat] || texts.player(seat + 1) : wordsFor(texts).aRival;

/** How an arena of several players ended, for where its board is not on show. */
export function arenaLine(texts: Texts, game: Summary, names: string[] = []): string {
  const [words, { winner }] = [wordsFor(texts), game];
  if (!hasEnded(game)) return texts.endings.unfinished;
  return winner === null ? words.drawn : words.wins(winnerOf(texts, game, winner, names));
}

/** The same for a duel. */
export function duelLine(texts: Texts, game: Summary, names: string[] = []): string {
  const { winner, players } = game;
  const [words, rounds] = [wordsFor(texts), numberOf(game)];
  if (!hasEnded(game)) return words.roundOf(rounds);
  if (winner === null) return words.drawnIn(rounds);
  if (players === 1) return winner ? words.lostIn(rounds) : words.wonIn(rounds);
  return words.winsIn(winnerOf(texts, game, winner, names), rounds);
}
