// What is said of several snakes: who each is, what it died of, and who has won.
import {
  hasEnded,
  type Role,
  type Scoreboard,
  type Standing,
  type Summary,
} from "../engine/index.ts";
import type { Texts } from "../text/index.ts";
import type { BotTrouble, ReadonlyModel } from "./model.ts";

/** A game of several snakes as it is on the screen. */
export interface MultiplayerGame {
  texts: Texts;
  game: Summary;
  role: Role;
  scoreboard: Scoreboard;
}

export const multiplayerOn = ({ texts, status }: ReadonlyModel): MultiplayerGame | undefined =>
  status?.scoreboard ? { ...status, texts, scoreboard: status.scoreboard } : undefined;

const isYou = ({ game, role }: MultiplayerGame, seat: number) =>
  role === "own" && game.players === 1 && seat === 0;

export function seatName(shown: MultiplayerGame, seat: number): string {
  const { texts, game, role, scoreboard } = shown;
  const [character] = scoreboard.standings[seat]?.rival ?? [];
  if (character !== undefined) return texts.multiplayer.rivalNames[character] ?? "";
  if (seat === 0 && role === "autopilot") return texts.autopilot.name;
  if (seat === 0 && role === "bot") return texts.bot.name;
  if (game.players > 1) return texts.multiplayer.player(seat + 1);
  return isYou(shown, seat) ? texts.you : texts.multiplayer.thePlayer;
}

/** What a snake died of, if it is dead. */
export function fateOf(shown: MultiplayerGame, { cause, killer }: Standing): string | undefined {
  const { multiplayer, endings } = shown.texts;
  if (killer === null) return cause ? endings[cause] : undefined;
  const other = isYou(shown, killer) ? multiplayer.you : seatName(shown, killer);
  return cause === "head" ? multiplayer.lostHeadOn(other) : multiplayer.ranInto(other);
}

export const byPlace = ({ standings }: Scoreboard) =>
  [...standings].sort((a, b) => a.place - b.place);

export function roundVerdict(shown: MultiplayerGame): string {
  const { multiplayer } = shown.texts;
  const { roundWinner: seat, round } = shown.scoreboard;
  if (seat === null) return multiplayer.roundDrawn(round ?? 0);
  return isYou(shown, seat)
    ? multiplayer.youTakeRound(round ?? 0)
    : multiplayer.takesRound(seatName(shown, seat), round ?? 0);
}

/** The first line says how the game ended, and any second who else should be named. */
export function gameVerdict(shown: MultiplayerGame): string[] {
  const { texts, game, scoreboard } = shown;
  const { multiplayer } = texts;
  const { winner } = game;
  if (!hasEnded(game)) return [texts.endings.unfinished];
  if (winner !== null && isYou(shown, winner)) return [multiplayer.youWin];
  const verdict = winner === null ? multiplayer.drawn : multiplayer.wins(seatName(shown, winner));
  const { place = 1 } = scoreboard.standings[0] ?? {};
  const hasPlace = game.mode === "arena" && isYou(shown, 0) && place > 1;
  if (!hasPlace) return [verdict];
  // A draw between others is no news to the player.
  return [
    multiplayer.youCame(place, scoreboard.standings.length),
    ...(winner === null ? [] : [verdict]),
  ];
}

/** For a screen reader: each snake with its fate, and its rounds or its score. */
export function spokenStandings(shown: MultiplayerGame): string[] {
  const { texts, scoreboard } = shown;
  return byPlace(scoreboard).map((standing) => {
    const facts = scoreboard.round
      ? [fateOf(shown, standing), texts.multiplayer.roundsWon(standing.wins)]
      : [texts.points(standing.score)];
    return texts.multiplayer.about(
      seatName(shown, standing.seat),
      facts.filter(Boolean) as string[],
    );
  });
}

/** How a duel stands or ended, for where its board is not on show. */
export function duelLine({ multiplayer }: Texts, game: Summary): string {
  const { winner, players, stage } = game;
  const rounds = stage ?? 0;
  if (!hasEnded(game)) return multiplayer.roundOf(rounds);
  if (winner === null) return multiplayer.drawnIn(rounds);
  if (players === 1) return winner ? multiplayer.lostIn(rounds) : multiplayer.wonIn(rounds);
  return multiplayer.winsIn(
    winner < players ? multiplayer.player(winner + 1) : multiplayer.aRival,
    rounds,
  );
}

export const botTroubleLine = (texts: Texts, { kind, quote }: BotTrouble) => texts.bot[kind](quote);
