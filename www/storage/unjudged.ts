// The codes of games that ended before the part that judges achievements had come. It may never
// come in that visit, so they wait in `localStorage`, or where that is denied in memory.
import { localKeys, PREFIX, readText, writeText } from "./database/local.ts";

const KIND = "unjudged:";
const refused: string[] = [];

export function keepUnjudged(game: string, code: string): void {
  if (!writeText(PREFIX + KIND + game, code)) refused.push(code);
}

export function takeUnjudged(): string[] {
  const keys = localKeys(KIND);
  const codes = keys.flatMap((key) => readText(key) ?? []);
  for (const key of keys) writeText(key, undefined);
  return [...codes, ...refused.splice(0)];
}
