// Everything stored, out to one JSON file and back in. Both take many short tasks, not one long one.
import { nextTask } from "../lib/next-task.ts";
import { Collection } from "./database/collection.ts";
import { VERSION } from "./database/local.ts";
import type { Store } from "./database/store.ts";
import { parseInPieces } from "./json-pieces.ts";
import { carryTallies, TALLY } from "./migrations/tallies.ts";
import { fingerprint } from "./records/ids.ts";
import type { Kind, Write } from "./records/kind.ts";
import { LEVEL, type Level } from "./records/levels.ts";
import { SAVE, type Save } from "./records/saves.ts";
import { SCORE } from "./records/scores.ts";
import { cleanName } from "./records/typed-text.ts";
import { SETTING, storedSettings } from "./stored-settings.ts";

/** Browsers hold no longer text. It is the export of some three hundred years of heavy play. */
export const LARGEST_FILE = 500e6;
/** The other kinds are in a file only if they have something. */
const ALWAYS = ["setting", "score", "save", "day"];

/** Why a file was refused whole. */
export type ImportRefusal = "damaged" | "encoding" | "foreign" | "newer" | "tooLarge";

export interface Imported {
  unreadable: number;
  /** The browser would not store some records, which then last for this visit. */
  isRefused: boolean;
}

/** In ASCII, which comes to no harm if an editor saves it again as GBK. */
function linesOf(shelf: Map<string, unknown>): string {
  const lines = [...shelf].map(([id, value]) => `${JSON.stringify(id)}:${JSON.stringify(value)}`);
  const escaped = (unit: string) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return lines.join(",\n").replace(/[\u0080-\uffff]/g, escaped);
}

export async function exportFile(store: Store): Promise<File> {
  await store.open();
  store.collect();
  for (const kind of store.kinds) store.shelves(kind);
  await store.settled();
  const parts: BlobPart[] = [`{"tanchi":${VERSION}`];
  for (const kind of [SETTING, ...store.kinds]) {
    const all = kind === SETTING ? [storedSettings.asWritten()] : store.shelves(kind);
    const shelves = all.filter(({ size }) => size);
    if (!shelves.length && !ALWAYS.includes(kind.name)) continue;
    parts.push(`,\n"${kind.name}":{\n`);
    for (const [index, shelf] of shelves.entries()) {
      parts.push(new Blob([index ? ",\n" : "", linesOf(shelf)]));
      if (index % 16 === 15) await nextTask();
    }
    parts.push("\n}");
  }
  return new File([...parts, "}\n"], "tanchi.json", { type: "application/json" });
}

/** An id at which a record meets nothing but itself, so that it goes beside another, never over it. */
function idBeside<Value>(
  here: Collection<Value>,
  id: string,
  value: Value,
  textOf: (value: Value) => string,
): string {
  const [other, text] = [here.get(id), textOf(value)];
  return !other || textOf(other) === text
    ? id
    : idBeside(here, `${id}|${fingerprint(text)}`, value, textOf);
}

function writeFor(store: Store, kind: Kind, id: string, value: unknown): Write {
  const write = { kind, id, value, isImported: true };
  const [saves, levels] = [new Collection(store, SAVE), new Collection(store, LEVEL)];
  if (kind === SAVE)
    return { ...write, id: idBeside(saves, id, value as Save, ({ code }) => code) };
  if (kind === SCORE)
    return { ...write, value: { ...Object(value), name: cleanName(Object(value).name) } };
  if (kind !== LEVEL) return write;
  const own = idBeside(levels, id, value as Level, ({ tag }) => JSON.stringify(tag));
  // A level that was deleted here comes back with the file.
  return { ...write, id: own, isImported: !levels.get(own)?.deletedAt };
}

/** Adds a file's records to those here. Nothing here is replaced by anything worse. */
export async function importText(
  store: Store,
  text: string,
  replacesSettings = false,
): Promise<Imported | ImportRefusal> {
  await store.open();
  await new Collection(store, LEVEL).read();
  const found = new Map([SETTING, TALLY, ...store.kinds].map((kind) => [kind, [] as Write[]]));
  let [version, unreadable] = [undefined as unknown, 0];
  try {
    for (const piece of parseInPieces(text)) {
      version ??= piece.tanchi;
      for (const [kind, writes] of found) {
        for (const [id, given] of Object.entries(Object(piece[kind.name]))) {
          const isName = kind === SETTING && id === "name" && typeof given === "string";
          const value = isName ? cleanName(given) : given;
          if (id.endsWith("~") || !kind.accepts(value, id)) unreadable++;
          else writes.push(writeFor(store, kind, id, value));
        }
      }
      await nextTask();
    }
  } catch {
    return "damaged";
  }
  if (version !== VERSION) return Number(version) > VERSION ? "newer" : "foreign";

  const records = <Value>(kind: Kind<Value>) =>
    (found.get(kind) ?? []).map(({ id, value }) => [id, value] as [string, Value]);
  const own = storedSettings.asWritten();
  const settings = records(SETTING).filter(
    ([name]) => replacesSettings || (own.get(name) ?? "") === "",
  );
  const areSet = settings.map((setting) => storedSettings.set(...setting)).every(Boolean);
  const writes = store.kinds.flatMap((kind) => found.get(kind) ?? []);
  const isKept = await store.import([...carryTallies(records), ...writes]);
  return { unreadable, isRefused: !(isKept && areSet) };
}
