import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { MOST_CHARACTERS } from "../../www/storage/plan.ts";
import { saves, scores } from "../../www/storage/records.ts";
import { Settings } from "../../www/storage/settings.ts";
import { exportText, importText } from "../../www/storage/transfer.ts";
import { fixture, freshStorage, leaveRoom, lengthOf, storedIn } from "./support/storage.js";

const WHOLE = { isRefused: false, saves: 0, replays: 0, unreadable: 0 };

const score = (more) => ({ name: "", score: 10, ms: 1, at: 1, ...more });
const many = (count, make) => Object.fromEntries(Array.from({ length: count }, (_, n) => make(n)));
const importData = (data) => importText(JSON.stringify({ tanchi: 1, ...data }));

beforeEach(() => void freshStorage());

test("the released export imports whole, and exports as it was, in ASCII", () => {
  assert.deepEqual(importText(fixture("export-1.json")), WHOLE);
  assert.deepEqual(JSON.parse(exportText()), JSON.parse(fixture("export-1.json")));
  assert.match(exportText(), /^[\n -~]+$/);
});

test("an import says why it failed", () => {
  const files = ['{"tanchi":1,"sc', "[]", '{"tanchi":2}'];
  assert.deepEqual(files.map(importText), ["damaged", "foreign", "newer"]);
  assert.deepEqual(importData({ day: { d: 3 } }), { ...WHOLE, unreadable: 1 });
});

test("every score is imported, with as many replays as fit", () => {
  const storage = freshStorage();
  const code = "x".repeat(190_000);
  const outcome = importData({ score: many(100, (n) => [`${n}|a`, score({ code })]) });
  const stored = storedIn(storage, "score");
  assert.deepEqual([stored.length, stored.filter(([, entry]) => entry.code).length], [100, 2]);
  assert.deepEqual(outcome, { ...WHOLE, replays: 98 });
});

test("of too many saves the newest are imported, and the rest are counted", () => {
  const storage = freshStorage();
  importData({ save: { mine: { code: "code", at: 0 } } });
  const outcome = importData({ save: many(40_000, (at) => [at, { code: "code", at }]) });
  const kept = storedIn(storage, "save").length - 1;
  assert.deepEqual(outcome, { ...WHOLE, saves: 40_000 - kept });
  assert.ok(saves.get("mine") && saves.get("39999") && !saves.get("0"));
  assert.ok(lengthOf(storage) <= MOST_CHARACTERS && lengthOf(storage) > MOST_CHARACTERS - 100);
});

test("a file with more scores than can be kept changes nothing", () => {
  const storage = freshStorage();
  assert.equal(importData({ score: many(10_000, (n) => [`${n}|a`, score()]) }), "tooLarge");
  assert.deepEqual({ ...storage }, {});
});

test("better scores that the browser refuses leave the stored ones alone", () => {
  const storage = freshStorage();
  importData({ score: many(5, (n) => [`t|old${n}`, score()]) });
  const before = { ...leaveRoom(storage, 0) };
  const outcome = importData({ score: many(5, (n) => [`t|new${n}`, score({ score: 99 })]) });
  assert.deepEqual([outcome.isRefused, { ...storage }], [true, before]);
});

test("the work of an import grows in step with its tables", (t) => {
  const reads = (tables) => {
    const getItem = t.mock.method(Object.getPrototypeOf(freshStorage()), "getItem");
    const keys = t.mock.method(Object, "keys");
    importData({ score: many(tables, (n) => [`${n}|a`, score()]) });
    const listed = keys.mock.calls.reduce((sum, { result }) => sum + result.length, 0);
    keys.mock.restore();
    return getItem.mock.callCount() + listed;
  };
  assert.ok(reads(400) <= 4 * reads(100));
});

test("imported names are checked as typed ones are", () => {
  const name = `\n小明\0${"🐍".repeat(90_000)}`;
  importData({ score: { "t|a": score({ name }) }, setting: { name } });
  const kept = `小明 ${"🐍".repeat(37)}`;
  assert.deepEqual([scores.get("t|a").name, new Settings().get("name")], [kept, kept]);
});

test("an imported game goes beside another of its id, once", () => {
  for (const code of ["here", "theirs", "theirs"]) importData({ save: { slot: { code, at: 1 } } });
  assert.deepEqual(
    saves.entries("slot").map(([, { code }]) => code),
    ["here", "theirs"],
  );
});
