// Settings are few, and the first paint needs them, so they stay in `localStorage`.
import { findLocal, localRecords, recordText, writeText } from "./database/local.ts";
import { isOldSetting, upgradeSettings } from "./migrations/settings.ts";
import type { Kind } from "./records/kind.ts";
import { isSetting } from "./records/settings.ts";
import { isStoredOption } from "./stored-options.ts";

export const SETTING: Kind = {
  name: "setting",
  accepts: (value, name) => [isSetting, isStoredOption, isOldSetting].some((is) => is(value, name)),
};

/** What the browser would not store, which lasts for this visit. */
const refused = new Map<string, unknown>();

export const storedSettings = {
  all: (): Map<string, unknown> => upgradeSettings(storedSettings.asWritten()),

  /** In whichever release's shape, which is how a file carries them. */
  asWritten: () => new Map([...localRecords(SETTING), ...refused]),

  /** Returns whether it will outlast the visit. */
  set(name: string, value: unknown): boolean {
    const isStored = writeText(findLocal(SETTING, name)[0], recordText(value));
    if (isStored) refused.delete(name);
    else refused.set(name, value);
    return isStored;
  },

  forgetRefused: () => refused.clear(),
};
