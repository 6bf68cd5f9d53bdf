// Every write of an element passes through here, so that none fails unsaid.
import type { Write } from "../storage/kind.ts";
import { profile } from "../storage/profile.ts";
import type { Values } from "../storage/setting-records.ts";
import type { Model } from "./model.ts";

export function storeRecords(model: Model, writes: Write[]): void {
  if (model.page.isTrial) return;
  profile.commit(writes);
  if (profile.hasRefused) model.warning.raise();
}

function store<Name extends keyof Values>(model: Model, name: Name, value: Values[Name]): void {
  if (model.page.isTrial) model.settings.assume(name, value);
  else if (!model.settings.set(name, value)) model.warning.raise();
}

/** Back to the player's own choices, in their own mode or else in the one on show. */
export function leavePreset(model: Model, keepsMode = false): void {
  const { mode } = model.settings.presetValues;
  if (!mode) return;
  store(model, "preset", "none");
  if (keepsMode) store(model, "mode", mode);
}

/** A choice of something that a preset decides is a change to the player's own game, and leads there. */
export function storeSetting<Name extends keyof Values>(
  model: Model,
  name: Name,
  value: Values[Name],
): void {
  if (name in model.settings.presetValues) leavePreset(model, name !== "mode");
  store(model, name, value);
}

export function storeSettings(model: Model, values: Partial<Values>): void {
  for (const name of Object.keys(values) as (keyof Values)[])
    storeSetting(model, name, values[name]);
}
