import type { Options } from "../public/engine";
import { type Score, scores } from "./records.ts";

const PLACES = 5;

export type Entry = [id: string, score: Score];

/** FNV-1a, so that a map of thousands of cells makes a short key. */
export function fingerprint(text: string): string {
  let hash = 0x811c9dc5;
  for (const character of text) hash = Math.imul(hash ^ character.charCodeAt(0), 0x1000193);
  return (hash >>> 0).toString(36);
}

/**
 * The name of the table for a match's options. Stored scores are filed under it, so a new option
 * may add to it only in games that use that option.
 */
export function tableOf(options: Options, turnByTurn: boolean): string {
  const { mode, level, cols, rows, map, wrap, foods } = options;
  return [mode, level, cols, rows, map && fingerprint(map), wrap, foods, turnByTurn].join();
}

export const byRank = ([, a]: Entry, [, b]: Entry) =>
  b.score - a.score || a.ms - b.ms || a.at - b.at;

const ranked = (table: string) => scores.entries(`${table}|`).sort(byRank);

export const topFive = (table: string) => ranked(table).slice(0, PLACES);

/** Keeps the best five of a table and of `entries`, and returns whether all were stored. */
export function enter(table: string, entries: Entry[]): boolean {
  const stored = new Map(ranked(table));
  const all = new Map([...entries, ...stored]);
  // Of two copies of one score, the one that still has its replay is better.
  for (const [id, entry] of entries) if (entry.code && !all.get(id)?.code) all.set(id, entry);
  let isStored = true;
  for (const [place, [id, entry]] of [...all].sort(byRank).entries()) {
    if (place < PLACES) isStored = (entry === stored.get(id) || scores.set(id, entry)) && isStored;
    else if (stored.has(id)) scores.delete(id);
  }
  return isStored;
}
