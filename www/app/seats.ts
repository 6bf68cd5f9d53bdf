// What is said of several snakes: who each is, what it died of, and who has won.
import { type Contest, hasEnded, type Role, type Standing, type Summary } from "../engine/index.ts";
import type { Texts } from "../text/index.ts";
import type { BotTrouble, ReadonlyModel } from "./model.ts";

/** A game of several snakes as it is on the screen. */
export interface Bout {
  texts: Texts;
  game: Summary;
  role: Role;
  contest: Contest;
}

export const boutOn = ({ texts, status }: ReadonlyModel): Bout | undefined =>
  status?.contest ? { ...status, texts, contest: status.contest } : undefined;

const isYou = ({ game, role }: Bout, seat: number) =>
  role === "own" && game.players === 1 && seat === 0;

export function seatName(bout: Bout, seat: number): string {
  const { texts, game, role, contest } = bout;
  const [character] = contest.standings[seat]?.rival ?? [];
  if (character !== undefined) return texts.company.rivalNames[character] ?? "";
  if (seat === 0 && role === "autopilot") return texts.autopilot.name;
  if (seat === 0 && role === "bot") return texts.bot.name;
  if (game.players > 1) return texts.company.player(seat + 1);
  return isYou(bout, seat) ? texts.you : texts.company.thePlayer;
}

/** What a snake died of, if it is dead. */
export function fateOf(bout: Bout, { cause, killer }: Standing): string | undefined {
  const { company, endings } = bout.texts;
  if (killer === null) return cause ? endings[cause] : undefined;
  const other = isYou(bout, killer) ? company.you : seatName(bout, killer);
  return cause === "head" ? company.lostHeadOn(other) : company.ranInto(other);
}

export const byPlace = ({ standings }: Contest) => [...standings].sort((a, b) => a.place - b.place);

export function roundVerdict(bout: Bout): string {
  const { company } = bout.texts;
  const { roundWinner: seat, round } = bout.contest;
  if (seat === null) return company.roundDrawn(round ?? 0);
  return isYou(bout, seat)
    ? company.youTakeRound(round ?? 0)
    : company.takesRound(seatName(bout, seat), round ?? 0);
}

/** The first line says how the game ended, and any second who else should be named. */
export function gameVerdict(bout: Bout): string[] {
  const { texts, game, contest } = bout;
  const { company } = texts;
  const { winner } = game;
  if (!hasEnded(game)) return [texts.endings.unfinished];
  if (winner !== null && isYou(bout, winner)) return [company.youWin];
  const verdict = winner === null ? company.drawn : company.wins(seatName(bout, winner));
  const { place = 1 } = contest.standings[0] ?? {};
  const hasPlace = game.mode === "arena" && isYou(bout, 0) && place > 1;
  if (!hasPlace) return [verdict];
  // A draw between others is no news to the player.
  return [company.youCame(place, contest.standings.length), ...(winner === null ? [] : [verdict])];
}

/** For a screen reader: each snake with its fate, and its rounds or its score. */
export function spokenStandings(bout: Bout): string[] {
  const { texts, contest } = bout;
  return byPlace(contest).map((standing) => {
    const facts = contest.round
      ? [fateOf(bout, standing), texts.company.roundsWon(standing.wins)]
      : [texts.points(standing.score)];
    return texts.company.about(seatName(bout, standing.seat), facts.filter(Boolean) as string[]);
  });
}

/** How a duel stands or ended, for where its board is not on show. */
export function duelLine({ company }: Texts, game: Summary): string {
  const { winner, players, stage } = game;
  const rounds = stage ?? 0;
  if (!hasEnded(game)) return company.roundOf(rounds);
  if (winner === null) return company.drawnIn(rounds);
  if (players === 1) return winner ? company.lostIn(rounds) : company.wonIn(rounds);
  return company.winsIn(winner < players ? company.player(winner + 1) : company.aRival, rounds);
}

export const botTroubleLine = (texts: Texts, { kind, quote }: BotTrouble) => texts.bot[kind](quote);
