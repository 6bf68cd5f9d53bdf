// Everything stored, out to one JSON file and back in.
import { mergeDay } from "./days.ts";
import { type RecordStore, VERSION } from "./record-store.ts";
import { days, MOST_CHARACTERS, makeRoom, saves, scores } from "./records.ts";
import { storedSettings } from "./settings.ts";
import { type Entry, enter } from "./tables.ts";

export const LARGEST_FILE = 20 * 2 ** 20;
const STORES = [storedSettings, scores, saves, days];

export type ImportOutcome =
  "done" | "partly" | "unsaved" | "damaged" | "foreign" | "newer" | "tooLarge";

export function exportText(): string {
  const records = STORES.map((store) => [store.kind, Object.fromEntries(store.entries())]);
  return JSON.stringify({ tanchi: VERSION, ...Object.fromEntries(records) }, null, 1);
}

function merge(data: Record<string, unknown>): ImportOutcome {
  let [isWhole, isStored] = [true, true];
  const readable = <Value>(records: RecordStore<Value>) => {
    const all = Object.entries(Object(data[records.kind]));
    const good = all.filter(([id, value]) => !id.endsWith("~") && records.accepts(value, id));
    isWhole &&= good.length === all.length;
    return good as [string, Value][];
  };
  const [newScores, newDays] = [readable(scores), readable(days)];
  // Scores are never given up, so more than would fit without their replays are refused.
  const kept = new Map<string, object>([...scores.entries(), ...newScores, ...newDays]);
  const bare = [...kept].map(([id, value]) => [
    `tanchi:score:{"v":1,"value":}${id}`,
    { ...value, code: undefined },
  ]);
  if (JSON.stringify(bare).length > MOST_CHARACTERS) return "tooLarge";

  const store = (wasStored: boolean) => {
    isStored &&= wasStored;
  };
  const tables = new Map<string, Entry[]>();
  for (const entry of newScores) {
    const table = entry[0].replace(/\|.*/s, "");
    tables.set(table, [...(tables.get(table) ?? []), entry]);
  }
  for (const [table, entries] of tables) store(enter(table, entries));
  for (const [date, day] of newDays) store(mergeDay(date, day));
  for (const [id, save] of readable(saves)) {
    if (save.at > (saves.get(id)?.at ?? -1)) store(saves.set(id, save));
  }
  for (const [name, value] of readable(storedSettings)) {
    if ((storedSettings.get(name) ?? "") === "") store(storedSettings.set(name, value));
  }
  makeRoom();
  return !isStored ? "unsaved" : isWhole ? "done" : "partly";
}

/** Adds a file's records to those here. Nothing here is replaced by anything worse or older. */
export function importText(text: string): ImportOutcome {
  let data: Record<string, unknown>;
  try {
    data = Object(JSON.parse(text));
  } catch {
    return "damaged";
  }
  if (data.tanchi === VERSION) return merge(data);
  return Number(data.tanchi) > VERSION ? "newer" : "foreign";
}
