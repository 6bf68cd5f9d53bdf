// Every write of an element passes through here, so that none fails unsaid.

import type { Write } from "../../storage/profile.ts";
import type { Values } from "../../storage/records/settings.ts";
import type { SettingName } from "../../storage/settings.ts";
import type { Model } from "../model/index.ts";

export function storeRecords({ page, profile, warning }: Model, writes: Write[]): void {
  if (page.isTrial) return;
  profile.commit(writes);
  if (profile.hasRefused) warning.raise();
}

export function storeSetting(
  { page, settings, warning }: Model,
  name: SettingName,
  value: unknown,
): void {
  if (page.isTrial) settings.assume(name, value);
  else if (!settings.set(name, value)) warning.raise();
}

export function storeSettings(model: Model, values: Partial<Values>): void {
  for (const [name, value] of Object.entries(values))
    storeSetting(model, name as SettingName, value);
}
