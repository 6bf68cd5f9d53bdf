// Version 1 kept the daily scores of all days in one table, whose name has no date.
import { localDate } from "../records/dates.ts";
import { dateOfTable, type Entry, REDRAWN, tableOfId, withoutDate } from "../records/scores.ts";

/** Only the engine can read a code. */
export type DateInCode = (code: string) => string | null | undefined;

/** If its table does not say, its replay does, or else when it was played. */
export const dayOf = ([id, { code = "", at }]: Entry, dateIn: DateInCode) =>
  dateOfTable(tableOfId(id)) ?? dateIn(code) ?? localDate(0, new Date(at));

/** Where a game that belongs in this table may have been entered. */
export const tablesFor = (table: string) => [
  ...new Set([table, withoutDate(table), table + REDRAWN]),
];
