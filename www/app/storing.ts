// Every write of an element passes through here, so that none fails unsaid.
import { commit } from "../storage/commit.ts";
import type { Write } from "../storage/record-store.ts";
import type { Values } from "../storage/setting-records.ts";
import type { Model } from "./model.ts";

export function storeRecords(model: Model, writes: Write[]): void {
  if (writes.length && !model.page.isTrial) model.warnings.add(commit(writes));
}

export function storeSetting<Name extends keyof Values>(
  model: Model,
  name: Name,
  value: Values[Name],
): void {
  if (model.page.isTrial) model.settings.assume(name, value);
  else model.warnings.add(model.settings.set(name, value));
}

export function storeSettings(model: Model, values: Partial<Values>): void {
  for (const name of Object.keys(values) as (keyof Values)[])
    storeSetting(model, name, values[name]);
}
