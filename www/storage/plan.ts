// Works out what fits within our share of the storage, before anything is changed.
import { recordText, type Write } from "./record-store.ts";
import { type Save, type Score, saves, scores } from "./records.ts";

/** Under a megabyte at two bytes a character: the host page shares this storage. */
export const MOST_CHARACTERS = 480_000;
/** No person's game is this long. One such code must not push out a thousand others. */
const LONG_CODE = 100_000;

/** A record, and what it can do without. */
export interface Holding {
  key: string;
  isSave: boolean;
  isImported: boolean;
  at: number;
  whole: string;
  /** The same without its replay, which for a saved game is the ghost. */
  bare: string;
}

/** The text that each record is to have, or none if it is to be left out. */
type Plan = Map<Holding, string | undefined>;

export function holdingOf({ kind, key, value }: Write, isImported = false): Holding {
  const isSave = kind === saves.kind;
  const replay = isSave ? "ghost" : kind === scores.kind && "code";
  const whole = recordText(value);
  const bare = replay ? recordText({ ...(value as object), [replay]: undefined }) : whole;
  return { key, isSave, isImported, at: replay ? (value as Save | Score).at : 0, whole, bare };
}

/** The stored scores and saved games: all that has something to give up. */
export function holdingsIn(stored: Map<string, string>): Holding[] {
  return [...stored].flatMap(([key, text]) =>
    [scores, saves].flatMap((records) => {
      const value = records.read(key, text);
      return value ? [holdingOf({ kind: records.kind, key, value })] : [];
    }),
  );
}

export const isLong = (text: string) => text.length > LONG_CODE;

/** The wish of a saved game, or of a replay, for room. */
interface Claim {
  holding: Holding;
  text: string;
  length: number;
  isReplay: boolean;
}

const byWorth = (a: Claim, b: Claim) =>
  Number(a.holding.isImported) - Number(b.holding.isImported) ||
  Number(isLong(a.text)) - Number(isLong(b.text)) ||
  Number(a.isReplay) - Number(b.isReplay) ||
  b.holding.at - a.holding.at;

/** The claims of these records' replays, the one to keep longest first. */
export function replayClaims(holdings: Holding[]): Claim[] {
  const claims = holdings.map((holding) => {
    const length = holding.whole.length - holding.bare.length;
    return { holding, text: holding.whole, length, isReplay: true };
  });
  return claims.filter(({ length }) => length > 0).sort(byWorth);
}

/**
 * Scores, days, progress, levels and settings always stay. The room that they leave goes to saved games and then to
 * replays, the newest first; a very long one comes after all others, and an imported one last.
 * @param stored what is there, less what `incoming` will replace
 * @returns the plan, and by how much those that always stay are over the limit, if they are
 */
export function planWhatFits(
  stored: Map<string, string>,
  incoming: Holding[],
): { plan: Plan; excess: number } {
  const others = new Map(stored);
  for (const { key } of incoming) others.delete(key);
  const lengthOf = (key: string, text?: string) => (text ? key.length + text.length : 0);
  let room = MOST_CHARACTERS;
  for (const [key, text] of others) room -= lengthOf(key, text);
  if (incoming.reduce((sum, { key, whole }) => sum + lengthOf(key, whole), 0) <= room) {
    return { plan: new Map(incoming.map((holding) => [holding, holding.whole])), excess: 0 };
  }

  const residents = holdingsIn(others);
  for (const { key } of residents) room += lengthOf(key, others.get(key));
  const plan: Plan = new Map();
  const claims = replayClaims([...incoming, ...residents]);
  for (const holding of [...incoming, ...residents]) {
    const { key, bare, isSave } = holding;
    const length = lengthOf(key, bare);
    // An earlier copy of a saved game stays if the new one does not fit.
    const earlier = others.has(key) ? 0 : Math.min(length, lengthOf(key, stored.get(key)));
    room -= isSave ? earlier : length;
    plan.set(holding, isSave ? undefined : bare);
    if (isSave) claims.push({ holding, text: bare, length: length - earlier, isReplay: false });
  }

  const excess = Math.max(0, -room);
  for (const { holding, text, length, isReplay } of claims.sort(byWorth)) {
    if (length > Math.max(room, 0) || (isReplay && !plan.get(holding))) continue;
    room -= length;
    plan.set(holding, text);
  }
  return { plan, excess };
}
