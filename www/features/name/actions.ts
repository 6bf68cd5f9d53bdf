import { storeRecords, storeSettings } from "../../core/actions/storing.ts";
import type { Model } from "../../core/model/index.ts";
import { cleanName } from "../../storage/profile.ts";

/** Names one entry, if any. Later results take this name until they are given another. */
export function rename(model: Model, id: string | undefined, typed: string): void {
  const [name, { scores }] = [cleanName(typed), model.profile];
  const entry = id && scores.get(id);
  if (id && entry) storeRecords(model, [scores.write(id, { ...entry, name })]);
  storeSettings(model, { name });
}
