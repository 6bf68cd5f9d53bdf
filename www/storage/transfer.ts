// Everything stored, out to one JSON file and back in.
import { commitImport, type Losses } from "./commit.ts";
import { mergeDay } from "./days.ts";
import { fingerprint } from "./ids.ts";
import { levels, mergeLevel } from "./levels.ts";
import { feats, quests, stages, tallies } from "./progress.ts";
import { type RecordStore, VERSION, type Write } from "./record-store.ts";
import { days, type Save, saves, scores } from "./records.ts";
import { storedSettings } from "./setting-records.ts";
import { enter } from "./tables.ts";
import { cleanName } from "./typed-text.ts";

export const LARGEST_FILE = 20 * 2 ** 20;
const STORES = [storedSettings, scores, saves, days];
/** These are in a file only if they have something. */
const LATER_STORES = [stages, quests, tallies, feats, levels];

/** Why a file was refused whole. */
export type ImportRefusal = "damaged" | "encoding" | "foreign" | "newer" | "tooLarge";

export interface Imported extends Losses {
  unreadable: number;
}

/** In ASCII, which comes to no harm if an editor saves it again as GBK. */
export function exportText(): string {
  const stores = [...STORES, ...LATER_STORES.filter((store) => store.entries().length)];
  const records = stores.map((store) => [store.kind, Object.fromEntries(store.entries())]);
  const json = JSON.stringify({ tanchi: VERSION, ...Object.fromEntries(records) }, null, 1);
  const escaped = (unit: string) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return json.replace(/[\u0080-\uffff]/g, escaped);
}

/** Beside another game of the same id, never over it. */
function mergeSave(id: string, save: Save): Write[] {
  const here = saves.get(id);
  if (!here) return [saves.write(id, save)];
  return here.code === save.code ? [] : mergeSave(`${id}|${fingerprint(save.code)}`, save);
}

function merge(data: Record<string, unknown>): Imported | ImportRefusal {
  let unreadable = 0;
  const readable = <Value>(records: RecordStore<Value>, given = data[records.kind]) => {
    const all = Object.entries(Object(given));
    const good = all.filter(([id, value]) => !id.endsWith("~") && records.accepts(value, id));
    unreadable += all.length - good.length;
    return good as [string, Value][];
  };
  const settings = { ...Object(data.setting) };
  if (typeof settings.name === "string") settings.name = cleanName(settings.name);

  // The most precious first, in case the browser stops taking them.
  const losses = commitImport([
    ...readable(levels).flatMap((record) => mergeLevel(...record)),
    ...readable(stages).flatMap((record) => stages.merge(...record)),
    ...readable(quests).flatMap((record) => quests.merge(...record)),
    ...readable(feats).flatMap((record) => feats.merge(...record)),
    ...readable(tallies).flatMap((record) => tallies.merge(...record)),
    ...enter(
      readable(scores).map(([id, score]) => [id, { ...score, name: cleanName(score.name) }]),
    ),
    ...readable(days).map(([date, day]) => mergeDay(date, day)),
    ...readable(storedSettings, settings)
      .filter(([name]) => (storedSettings.get(name) ?? "") === "")
      .map(([name, value]) => storedSettings.write(name, value)),
    ...readable(saves).flatMap(([id, save]) => mergeSave(id, save)),
  ]);
  return losses ? { ...losses, unreadable } : "tooLarge";
}

/** Adds a file's records to those here. Nothing here is replaced by anything worse. */
export function importText(text: string): Imported | ImportRefusal {
  let data: Record<string, unknown>;
  try {
    data = Object(JSON.parse(text));
  } catch {
    return "damaged";
  }
  if (data.tanchi === VERSION) return merge(data);
  return Number(data.tanchi) > VERSION ? "newer" : "foreign";
}

export const exportFile = () =>
  new File([exportText()], "tanchi.json", { type: "application/json" });
