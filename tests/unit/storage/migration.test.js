// What earlier releases stored moves into the database, whatever happens on the way.

import assert from "node:assert/strict";
import { test } from "node:test";
import { noticeOf } from "../../../www/core/queries/board.ts";
import { Game } from "../../../www/engine/index.ts";
import { slotOf } from "../../../www/storage/profile.ts";
import { fixture } from "../../support/fixtures.js";
import { cardName, importFile, play } from "../support/app.js";
import { leaveRoom, record, storedIn } from "../support/storage.js";
import { Browser, exportOf, nextTurn } from "../support/tabs.js";

const RELEASES = { cc2aa01: "1", "2969ce8": "2969ce8" };
const MOVED = ["score", "save", "day", "stage", "quest", "feat", "level"];
const STORE = JSON.parse(fixture("storage-2969ce8.json"));
const EXPORT = JSON.parse(fixture("export-2969ce8.json"));
const GAMES = Object.values(EXPORT.tally).reduce((sum, { games }) => sum + games, 0);

const leftIn = ({ storage }) => MOVED.flatMap((kind) => storedIn(storage, kind));
const tally = (games) => ({ games, wins: 0, foods: 2 * games, ms: games, longest: 9, twists: [] });

async function totalsIn({ modules }) {
  await modules.profile.games.read();
  return modules.profile.totals();
}

async function assertWhole(browser, store) {
  for (const kind of MOVED)
    assert.deepEqual(await browser.inDatabase(kind), new Map(storedIn(store, kind)), kind);
  assert.deepEqual(leftIn(browser), []);
}

for (const [release, name] of Object.entries(RELEASES)) {
  const store = JSON.parse(fixture(`storage-${name}.json`));
  const { tally: _, ...file } = JSON.parse(fixture(`export-${name}.json`));

  test(`the store of ${release} moves over whole`, async () => {
    const browser = new Browser(store);
    const tab = await browser.open();
    await browser.settled();
    await assertWhole(browser, store);
    assert.equal(cardName(tab.model), "paused");
  });

  test(`the export of ${release} imports whole`, async () => {
    const tab = new Browser().begin();
    const outcome = await tab.modules.importText(fixture(`export-${name}.json`));
    assert.deepEqual(outcome, { unreadable: 0, isRefused: false });
    const { carried, mode, ...exported } = await exportOf(tab);
    assert.deepEqual(exported, file);
  });
}

test("the frozen store has every kind of record", () => {
  for (const kind of [...MOVED, "setting", "tally"]) assert.ok(storedIn(STORE, kind).length, kind);
});

test("wherever a migration is cut off, the next visit finishes it", async () => {
  let hasFinished = false;
  for (let turns = 0; !hasFinished; turns++) {
    const browser = new Browser(STORE);
    const first = browser.begin();
    first.modules.profile.open();
    for (let turn = 0; turn < turns; turn++) await nextTurn();
    first.close();
    hasFinished = !leftIn(browser).length;
    const second = await browser.open();
    await browser.settled();
    await assertWhole(browser, STORE);
    assert.equal((await totalsIn(second)).games, GAMES);
  }
});

test("two tabs may migrate at once", async () => {
  const browser = new Browser(STORE);
  const tabs = await Promise.all([browser.open(), browser.open()]);
  await browser.settled();
  await assertWhole(browser, STORE);
  for (const tab of tabs) assert.equal((await totalsIn(tab)).games, GAMES);
});

for (const trouble of ["full", "forgets"]) {
  test(`nothing is removed from under a database that is ${trouble === "full" ? trouble : "forgetful"}`, async () => {
    const browser = new Browser(STORE);
    browser.database = trouble;
    const tab = await browser.open();
    await browser.settled();
    assert.deepEqual({ ...browser.storage, ...STORE }, { ...browser.storage });
    assert.deepEqual((await exportOf(tab)).score, EXPORT.score);
    browser.database = "keeps";
    await browser.open();
    await browser.settled();
    await assertWhole(browser, STORE);
  });
}

test("a store that the blog has filled to the brim moves over too", async () => {
  const browser = new Browser(STORE);
  leaveRoom(browser.storage, 0);
  const tab = await browser.open();
  await browser.settled();
  await assertWhole(browser, STORE);
  assert.deepEqual([(await totalsIn(tab)).games, noticeOf(tab.model)], [GAMES, undefined]);
});

test("what a tab of the old release goes on to store is taken up, and counted once", async () => {
  const browser = new Browser(STORE);
  const tab = await browser.open();
  await browser.settled();
  play(tab, 1);
  const { classic } = EXPORT.tally;
  const id = "classic,5,16,16,,false,1,false|old";
  for (const more of [1, 2]) {
    Object.assign(browser.storage, {
      [`tanchi:score:${id}${more}`]: record({ name: "", score: 990, ms: 1, at: more }),
      "tanchi:tally:classic": record({ ...classic, games: classic.games + more }),
      // It finds no stars here any more, and so stores a worse result.
      "tanchi:stage:1": record({ stars: 1 }),
    });
    tab.actions.openScreen("scores");
    await browser.settled();
    assert.ok((await browser.inDatabase("score")).has(id + more));
    assert.equal((await totalsIn(tab)).games, GAMES + 1 + more);
    assert.equal(tab.modules.starsOf(tab.model, 1), 3);
  }
});

test("a game that a tab of the old release saves again, or finishes, is not there twice", async () => {
  const slot = slotOf(new URL("https://example.com/"), 0, {});
  const codeAfter = (...ways) => {
    const game = new Game({ seed: 3 });
    for (const way of ways) {
      game.turn(way);
      game.step();
    }
    return game.save();
  };
  const [early, later, fork] = [["up"], ["up", "left"], ["down", "left"]].map((ways) =>
    codeAfter(...ways),
  );
  const browser = new Browser();
  let at = 0;
  const oldTabSaves = (code, game = "g") => {
    browser.storage[`tanchi:save:${slot}|${++at}`] = record({
      code,
      at,
      game,
      begunOn: "2027-03-01",
    });
  };
  oldTabSaves(early);
  const tab = await browser.open();
  const codesLeft = async () => {
    await browser.settled();
    tab.actions.openScreen("menu");
    await browser.settled();
    return (await browser.stored("save")).map(([, { code }]) => code).sort();
  };
  for (const [code, left] of [
    [early, [early]],
    [later, [later]],
    [early, [later]],
    [fork, [later, fork]],
  ]) {
    await browser.settled();
    oldTabSaves(code);
    assert.deepEqual(await codesLeft(), left.sort());
  }
  const ending = Game.load(later);
  ending.keypress("Enter");
  while (ending.state().phase === "running") ending.step();
  const score = { name: "", score: 10, ms: 1, at, code: ending.save() };
  browser.storage["tanchi:score:classic,5,16,16,,false,1,false|g"] = record(score);
  oldTabSaves(early, "another");
  assert.deepEqual(await codesLeft(), [early, fork].sort());
});

test("300 games here and 200 from elsewhere are 500, however often the file is imported", async () => {
  const browser = new Browser({ "tanchi:tally:classic": record(tally(300)) });
  const tab = await browser.open();
  for (const _ of [1, 2]) {
    await importFile(tab, { tally: { classic: tally(200) } });
    assert.deepEqual(await totalsIn(tab), {
      games: 500,
      wins: 0,
      foods: 1000,
      ms: 500,
      longest: 9,
    });
  }
  const elsewhere = await new Browser().open();
  play(elsewhere, 1);
  for (const [from, to] of [
    [tab, elsewhere],
    [elsewhere, tab],
    [tab, elsewhere],
  ]) {
    await importFile(to, await exportOf(from));
    assert.equal((await totalsIn(to)).games, 501);
  }
});

test("an older export of the same store adds no game", async () => {
  const tab = await new Browser(STORE).open();
  await importFile(tab, { ...EXPORT, tally: { classic: tally(2) } });
  assert.equal((await totalsIn(tab)).games, GAMES);
});
