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
