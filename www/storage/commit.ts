// The one way that storage changes: plan what fits, write, and only then remove.
import { allKeys, remember, store, storedTexts, unstore } from "./browser-storage.ts";
import { type Holding, holdingOf, holdingsIn, isLong, planWhatFits, replayClaims } from "./plan.ts";
import type { Write } from "./record-store.ts";

/** What a change could not keep. The player is to be told of any of it. */
export interface Losses {
  /** The browser would not store a record, which then lasts for this visit. */
  isRefused: boolean;
  /** How many, new or old, were left out for want of room. */
  saves: number;
  replays: number;
}

/** Removes what the player is done with. */
export function remove(keys: string[]): void {
  for (const key of keys) {
    remember(key, undefined);
    unstore(key);
  }
}

export const removeAll = () => remove(allKeys());

/** Stores records in a browser whose storage the host page may have filled. */
class Writer {
  readonly losses: Losses = { isRefused: false, saves: 0, replays: 0 };
  /** The records that still have replays, the first to give one up last. */
  #spare: Holding[] | undefined;
  readonly givenUp = new Set<string>();

  constructor(readonly residents: Map<string, string>) {}

  /** Gives up replays until `text` is stored. If that is not enough, puts them back. */
  #displace(key: string, text: string): boolean {
    this.#spare ??= replayClaims(holdingsIn(this.residents)).map(({ holding }) => holding);
    const spare = this.#spare;
    const stripped: Holding[] = [];
    let isStored = false;
    for (let next = spare.at(-1); next && !isStored; next = spare.at(-1)) {
      if (!this.residents.has(next.key)) spare.pop();
      else if (!store(next.key, next.bare)) break;
      else {
        stripped.push(...spare.splice(-1));
        isStored = store(key, text);
      }
    }
    for (const holding of stripped.reverse()) {
      if (!isStored && store(holding.key, holding.whole)) spare.push(holding);
      else this.loseReplay(holding.key);
    }
    return isStored;
  }

  loseReplay(key: string): void {
    if (!this.givenUp.has(key)) this.losses.replays++;
    this.givenUp.add(key);
  }

  /** Stores as much of `planned` as the browser will take, and returns that text. */
  write({ key, bare, isSave, isImported }: Holding, planned: string): string | undefined {
    const stored = [...new Set([planned, bare])].find((text) => {
      const isEssential = text === bare && !isSave;
      const mayDisplace = isEssential || !(isImported || isLong(text));
      // After one refusal, trying every replay again for each record would take too long.
      return (
        store(key, text) || (mayDisplace && !this.losses.isRefused && this.#displace(key, text))
      );
    });
    this.losses.isRefused ||= !stored;
    return stored;
  }
}

function carryOut(writes: Write[], isImport: boolean): Losses | undefined {
  const stored = storedTexts();
  const incoming = new Map(writes.map((write) => [holdingOf(write, isImport), write]));
  const remaining = new Map(stored);
  for (const key of writes.flatMap(({ replaces = [] }) => replaces)) remaining.delete(key);
  const { plan, excess } = planWhatFits(remaining, [...incoming.keys()]);
  if (isImport && excess) return undefined;

  for (const { key } of writes) stored.delete(key);
  const writer = new Writer(stored);
  const { losses } = writer;
  let hasWritten = false;
  for (const [holding, { key, replaces = [] }] of incoming) {
    const planned = plan.get(holding);
    const text = planned && writer.write(holding, planned);
    // A file still has what its import leaves out, but the player has no other copy of the rest.
    const forThisVisit = !isImport ? holding.whole : text ? undefined : planned;
    remember(key, forThisVisit === text ? undefined : forThisVisit);
    if (!planned) losses.saves++;
    if (!text) continue;
    if (text !== holding.whole) losses.replays++;
    hasWritten = true;
    remove(replaces);
    for (const replaced of replaces) stored.delete(replaced);
  }

  for (const [holding, text] of hasWritten ? plan : []) {
    if (incoming.has(holding) || text === holding.whole) continue;
    if (!text) {
      unstore(holding.key);
      losses.saves++;
    } else if (store(holding.key, text)) {
      writer.loseReplay(holding.key);
    }
  }
  return losses;
}

/** Stores what the player has just done, at the cost of older replays and saved games if need be. */
export const commit = (writes: Write[]) => carryOut(writes, false) as Losses;

/**
 * Stores a file's records, of which only scores push anything out. With more of those than can be
 * kept it changes nothing, and returns nothing.
 */
export const commitImport = (writes: Write[]) => carryOut(writes, true);
