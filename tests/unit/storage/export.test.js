import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { parseInPieces } from "../../../www/storage/json-pieces.ts";
import { fixture } from "../../support/fixtures.js";
import { leaveRoom } from "../support/storage.js";
import { Browser, exportOf } from "../support/tabs.js";

const WHOLE = { isRefused: false, unreadable: 0 };

const score = (more) => ({ name: "", score: 10, ms: 1, at: 1, ...more });
const many = (count, make) => Object.fromEntries(Array.from({ length: count }, (_, n) => make(n)));

function newTab(browser = new Browser()) {
  const tab = browser.begin();
  return {
    ...tab,
    add: (data) => tab.modules.importText(JSON.stringify({ tanchi: 1, ...data })),
  };
}

test("an export is ASCII", async () => {
  const { modules } = newTab();
  await modules.importText(fixture("export-2969ce8.json"));
  assert.match(await (await modules.exportFile()).text(), /^[\n -~]+$/);
});

test("an import says why it failed, and then has changed nothing", async () => {
  const tab = newTab();
  const cut = JSON.stringify({ tanchi: 1, score: many(9000, (n) => [`${n}|a`, score()]) }).slice(
    0,
    -9,
  );
  const outcomes = [];
  for (const file of [cut, "", "[]", '{"tanchi":2}'])
    outcomes.push(await tab.modules.importText(file));
  assert.deepEqual(outcomes, ["damaged", "damaged", "foreign", "newer"]);
  assert.deepEqual((await exportOf(tab)).score, {});
  assert.deepEqual(await tab.add({ day: { d: 3 } }), { ...WHOLE, unreadable: 1 });
});

test("ten heavy years go out to a file and into an empty browser, whole", async () => {
  const code = "x".repeat(700);
  const data = {
    score: many(30_000, (n) => [`${n >> 1}|${n}`, score({ code, at: n })]),
    game: many(30_000, (n) => [n, { mode: "classic", isWon: false, foods: 1, ms: n }]),
    save: many(2000, (n) => [`slot|${n}`, { code, at: n }]),
    level: many(110, (n) => [n, { at: n, tag: { map: "f".repeat(4160), label: `${n}` } }]),
  };
  const [here, there] = [newTab(), newTab()];
  assert.deepEqual(await here.add(data), WHOLE);
  const text = await (await here.modules.exportFile()).text();
  assert.ok(text.length > 20 * 2 ** 20);
  assert.deepEqual(await there.modules.importText(text), WHOLE);
  assert.deepEqual(await exportOf(there), { tanchi: 1, setting: {}, day: {}, ...data });
});

test("in pieces, JSON reads as it does at once, however it is laid out", () => {
  const awkward = fc.string({ unit: fc.constantFrom(...'"\\{}[],: a') });
  const inner = fc.dictionary(awkward, fc.oneof(fc.jsonValue({ maxDepth: 2 }), awkward), {
    minKeys: 1,
  });
  const property = fc.property(inner, inner, fc.nat(2), (one, other, indent) => {
    const long = many(5, (n) => [`long${n}`, "x".repeat(150_000)]);
    const text = JSON.stringify(
      { list: [long, long], one: { ...long, ...one }, n: 1, other },
      null,
      indent,
    );
    const [pieces, whole] = [[...parseInPieces(text)], {}];
    for (const [name, part] of pieces.flatMap(Object.entries))
      whole[name] = name in whole ? { ...whole[name], ...part } : part;
    assert.ok(pieces.length > 2);
    assert.deepEqual(whole, JSON.parse(text));
  });
  fc.assert(property, { seed: 1, numRuns: 25 });
});

test("better scores that the browser refuses leave the stored ones alone, and that is said", async () => {
  const browser = new Browser();
  const tab = newTab(browser);
  await tab.add({ score: many(5, (n) => [`t|old${n}`, score()]) });
  const before = await browser.stored("score");
  browser.database = "full";
  leaveRoom(browser.storage, 0);
  const outcome = await tab.add({ score: many(5, (n) => [`t|new${n}`, score({ score: 99 })]) });
  assert.deepEqual([outcome.isRefused, await browser.stored("score")], [true, before]);
});

test("imported names are checked as typed ones are, and replace none", async () => {
  const [tab, name] = [newTab(), `\n小明\0${"🐍".repeat(90_000)}`];
  await tab.add({ score: { "t|a": score({ name }) }, setting: { name } });
  await tab.add({
    score: { "t|a": score({ name: "Ann", code: "code" }) },
    setting: { name: "Ann" },
  });
  const [kept, file] = [`小明 ${"🐍".repeat(37)}`, await exportOf(tab)];
  assert.deepEqual(
    [file.score["t|a"], file.setting.name],
    [score({ name: kept, code: "code" }), kept],
  );
});

test("an imported game goes beside another of its id, once", async () => {
  const tab = newTab();
  for (const code of ["here", "theirs", "theirs"])
    await tab.add({ save: { slot: { code, at: 1 } } });
  assert.deepEqual(
    tab.modules.profile.saves
      .entries()
      .map(([, { code }]) => code)
      .sort(),
    ["here", "theirs"],
  );
});

test("a record keeps the fields of a later release", async () => {
  const [tab, later] = [newTab(), { later: { deep: [1] } }];
  const run = { eaten: 1, isWon: true, splits: [{ foods: 1, ms: 1, ...later }], ...later };
  const data = {
    setting: {
      "company:siege": { players: 1, rivals: 1, skill: 1, board: "", wrap: true, ...later },
    },
    score: { "t|a": score({ run, ...later }) },
    save: { slot: { code: "code", at: 1, ...later } },
    day: { d: { score: 1, onTime: true, ...later } },
    level: { a: { at: 1, tag: { map: "f", later: "" }, ...later } },
  };
  assert.deepEqual(await tab.add(data), WHOLE);
  assert.deepEqual(await exportOf(tab), { tanchi: 1, ...data });
});

test("a record with one thing wrong is unreadable", async () => {
  const wrong = [
    ["score", "no bar", score()],
    ...[-1, 0.5, "1", 864e13, null].map((at) => ["score", "t|a", score({ at })]),
    ["score", "t|a", score({ code: null })],
    ["score", "t|a", score({ run: { eaten: 1, isWon: true, splits: [{ ms: 1 }] } })],
    ["save", "slot", { code: "code", at: 1, ghost: 1 }],
    ["stage", "0", { stars: 1 }],
    ["stage", "1", { stars: 4 }],
    ["quest", "today", { medal: 1, onTime: true }],
    ["mode", "classic", { longest: 1, twists: Array(101).fill("ice") }],
    ["level", "a", { at: 1, tag: {} }],
    ["level", "a", { at: 1, tag: { map: "f", constructor: 1 } }],
    ["setting", "theme", "sepia"],
    ["setting", "constructor", {}],
    ["setting", "keys", { up: "KeyW" }],
    ["setting", "seatKeys", ["KeyW"]],
  ];
  const tab = newTab();
  for (const [kind, id, value] of wrong) {
    const { unreadable } = await tab.add({ [kind]: { [id]: value } });
    assert.equal(unreadable, 1, JSON.stringify([kind, id, value]));
  }
});
