// What a write does to a shelf, which is the same in memory and in the database.
import type { Shelf, Write } from "../records/kind.ts";

export const shelfKey = ({ kind, id }: Pick<Write, "kind" | "id">) =>
  `${kind.name}:${kind.shelfOf?.(id) ?? ""}`;

/** Returns the ids of the records that it has pushed out. */
export function apply(shelf: Shelf, { kind, id, value, isImported }: Write): string[] {
  if (value === null) {
    shelf.delete(id);
    return [];
  }
  const here = shelf.get(id) ?? value;
  const [earlier, later] = isImported ? [value, here] : [here, value];
  shelf.set(id, kind.merge ? kind.merge(earlier, later) : later);
  const displaced = kind.displaced?.(shelf, id) ?? [];
  for (const other of displaced) shelf.delete(other);
  return displaced;
}

/** Whether a shelf is as it would be after a write. */
export function holds(shelf: Shelf, write: Write): boolean {
  const { kind, id, value } = write;
  if (value === null) return !shelf.has(id);
  // Only a record that may have been pushed out needs its neighbours to be judged.
  const trial = new Map(shelf.has(id) || !kind.displaced ? [[id, shelf.get(id)]] : shelf);
  apply(trial, write);
  return JSON.stringify(trial.get(id)) === JSON.stringify(shelf.get(id));
}

export function groupBy<Item>(items: Iterable<Item>, keyOf: (item: Item) => string) {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}
