// What snakes are called, and what is said of their deaths.

import type { Texts } from "../../core/text/index.ts";
import type { Fall, Summary } from "../../engine/index.ts";
import { wordsFor } from "./words.ts";

export const PLAYER = 0;

/** The seed deals the names, so each game has another champion. */
export function nameOf(texts: Texts, { seed }: Summary, seat: number): string {
  const { names } = wordsFor(texts);
  return seat === PLAYER ? texts.you : `${names[(seed + seat) % names.length]}`;
}

export function noticeOf(texts: Texts, game: Summary, { seat, killer }: Fall): string {
  const [words, victim] = [wordsFor(texts), nameOf(texts, game, seat)];
  if (killer === null) return words.hitEdge(victim);
  return words.got(nameOf(texts, game, killer), seat === PLAYER ? words.you : victim);
}

export function fateOf(texts: Texts, game: Summary, { killer }: Fall): string {
  const words = wordsFor(texts);
  return killer === null ? words.ranIntoEdge : words.ranInto(nameOf(texts, game, killer));
}
