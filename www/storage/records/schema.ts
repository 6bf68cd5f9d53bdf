// The parts that schemas are made of. A schema only judges: a record is kept as it came, and not as
// Valibot would rebuild it, so that the fields of a later release survive.
import * as v from "valibot";

/** The last moment that a `Date` can hold. */
export const LAST_MOMENT = 864e13 - 1;

// Each of Valibot's own functions would bring its error reports, which nothing here reads.
export const flag = v.custom<boolean>((value) => typeof value === "boolean");
export const oneOf = <const Item>(all: readonly Item[]) =>
  v.custom<Item>((value) => all.includes(value as Item));
export const countTo = (most: number) =>
  v.custom<number>(
    (value) => Number.isInteger(value) && Number(value) >= 0 && Number(value) <= most,
  );
export const textOf = (most: number) =>
  v.custom<string>((value) => typeof value === "string" && value.length <= most);
export const listOf = <Item>(item: v.GenericSchema<Item>, most = Infinity) =>
  v.custom<Item[]>(
    (all) => Array.isArray(all) && all.length <= most && all.every((one) => v.is(item, one)),
  );
export const recordOf = <Item>(item: v.GenericSchema<Item>) =>
  v.custom<Record<string, Item>>(
    (all) => !!all && Object.values(all).every((one) => v.is(item, one)),
  );

export const text = textOf(Infinity);
export const count = countTo(LAST_MOMENT);
export const name = textOf(20);
export const names = listOf(name, 100);

/** For a kind's `accepts`. */
export const matching =
  (schema: v.GenericSchema, ids = /^/) =>
  (value: unknown, id: string) =>
    ids.test(id) && v.is(schema, value);
