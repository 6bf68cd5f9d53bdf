// What the profile has to know of each kind of record.

/** Records that are read and written together, by id. The database has one entry for each shelf. */
export type Shelf<Value = unknown> = Map<string, Value>;

export interface Kind<Value = unknown> {
  name: string;
  accepts(value: unknown, id: string): boolean;
  /** With none, all are on one shelf. */
  shelfOf?(id: string): string | number;
  /** There may be so many that a shelf is read only when it is asked for. */
  isLazy?: boolean;
  /**
   * Of two records with one id; with none, the later is kept. Records come twice and in any order
   * from tabs, files and interrupted visits, so merging one in again must change nothing.
   */
  merge?(earlier: Value, later: Value): Value;
  /** The ids of those that a record has pushed out, which may include its own. */
  displaced?(shelf: Shelf<Value>, id: string): string[];
}

/** With the value `null`, the record is removed. */
export interface Write {
  kind: Kind;
  id: string;
  value: unknown;
  /** What is here already counts as the later of the two. */
  isImported?: boolean;
}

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

/** The last moment that a `Date` can hold. */
export const LAST_MOMENT = 864e13 - 1;

export const isCount = (value: unknown) =>
  Number.isInteger(value) && Number(value) >= 0 && Number(value) <= LAST_MOMENT;
export const isText = (value: unknown) => typeof value === "string";

export const isName = (name: unknown) => typeof name === "string" && name.length <= 20;
export const isNames = (names: unknown) =>
  Array.isArray(names) && names.length <= 100 && names.every(isName);
