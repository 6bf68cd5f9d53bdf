// The parts that schemas are made of. A schema only judges: a record is kept as it came, and not as
// Valibot would rebuild it, so that the fields of a later release survive.
import * as v from "valibot";

/** The last moment that a `Date` can hold. */
export const LAST_MOMENT = 864e13 - 1;

export const countTo = (most: number) =>
  v.custom<number>(
    (count) => Number.isInteger(count) && Number(count) >= 0 && Number(count) <= most,
  );
export const textOf = (most: number) => v.pipe(v.string(), v.maxLength(most));
export const listOf = <Item>(item: v.GenericSchema<Item>, most: number) =>
  v.pipe(v.array(item), v.maxLength(most));

/** Unlike `v.record`, it does not pass over a key such as `constructor`. */
export const recordOf = <Item>(item: v.GenericSchema<Item>) =>
  v.custom<Record<string, Item>>(
    (all) => !!all && Object.values(all).every((one) => v.is(item, one)),
  );

export const count = countTo(LAST_MOMENT);
export const name = textOf(20);
export const names = listOf(name, 100);

/** For a kind's `accepts`. */
export const matching =
  (schema: v.GenericSchema, ids = /^/) =>
  (value: unknown, id: string) =>
    ids.test(id) && v.is(schema, value);
