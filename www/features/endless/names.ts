// What snakes are called, and what is said of their deaths.

import type { ReadonlyModel } from "../../core/model/index.ts";
import { provenanceOf } from "../../core/queries/provenance.ts";
import type { Texts } from "../../core/text/index.ts";
import type { Fall, Summary } from "../../engine/index.ts";
import { wordsFor } from "./words.ts";

export const PLAYER = 0;

/** The seed deals the names, so each game has another champion. */
export function nameOf(texts: Texts, { seed }: Summary, seat: number): string {
  const { names } = wordsFor(texts);
  return seat === PLAYER ? texts.you : `${names[(seed + seat) % names.length]}`;
}

/** On the field and in the top ten, where a friend's game has the friend's name. */
export function shownName(model: ReadonlyModel, game: Summary, seat: number): string {
  const { texts, source } = model;
  if (seat !== PLAYER || source.kind !== "replay" || source.isOwn) return nameOf(texts, game, seat);
  return provenanceOf(model, source.code).name || wordsFor(texts).player;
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
