// The profile, among tabs and in a browser that is short of room.

import assert from "node:assert/strict";
import { test } from "node:test";
import { noticeOf } from "../../../www/core/queries/board.ts";
import { MOST_CHARACTERS } from "../../../www/storage/database/inbox.ts";
import { crash, eat, importFile, play } from "../support/app.js";
import { leaveRoom, lengthOf, storedIn } from "../support/storage.js";
import { Browser, exportOf } from "../support/tabs.js";

const entry = (score, code) => ({ name: "", score, ms: 1, at: score, code });
const scoresIn = async (browser) =>
  (await browser.stored("score")).map(([, { score }]) => score).sort((a, b) => a - b);

function enter({ modules: { profile } }, score, code) {
  profile.commit([profile.scores.write(`table|${score}`, entry(score, code))]);
}

test("what grows leaves the blog's storage, and a year of scores keeps no game from being saved", async () => {
  const browser = new Browser();
  const tab = await browser.open();
  const year = Array.from({ length: 3134 }, (_, at) => [`${at}|a`, entry(at, "x".repeat(300))]);
  await importFile(tab, { score: Object.fromEntries(year) });
  play(tab, 1);
  tab.actions.send("reset");
  eat(tab, 2);
  await browser.settled();
  assert.deepEqual([Object.keys(browser.storage), noticeOf(tab.model)], [[], undefined]);
  const kept = await browser.stored("score");
  assert.equal(kept.filter(([, { code }]) => code).length, 3135);
  assert.equal((await browser.open()).model.status.game.score, 20);
});

test("starting reads no table of scores but the game's own", async () => {
  const browser = new Browser();
  const first = await browser.open();
  const { score } = play(first, 2);
  await importFile(first, { score: { "other|a": entry(1) } });
  const { model, modules } = await browser.open();
  await browser.settled();
  assert.deepEqual([model.best.score, modules.profile.scores.isRead], [score, false]);
});

for (const room of [Number.POSITIVE_INFINITY, 0]) {
  test(`a page that closes in play keeps its very step, with ${room ? "room" : "no room"} in localStorage`, async () => {
    const browser = new Browser();
    leaveRoom(browser.storage, room);
    const tab = await browser.open();
    eat(tab, 1);
    await browser.settled();
    eat(tab, 1);
    tab.actions.leavePage();
    const state = tab.model.match.state();
    tab.close();
    const next = await browser.open();
    assert.deepEqual(
      [next.model.match.state(), next.modules.profile.saves.entries().length],
      [state, 1],
    );
  });
}

test("two tabs that have not heard of each other's scores leave the best five", async () => {
  const browser = new Browser();
  const tabs = [await browser.open(), await browser.open()];
  for (const score of [3, 1, 7, 5, 2, 6, 4]) enter(tabs[score % 2], score);
  await browser.settled();
  assert.deepEqual(await scoresIn(browser), [3, 4, 5, 6, 7]);
});

test("a reload brings back the game that another tab set aside as it closed", async () => {
  const browser = new Browser();
  const one = await browser.open();
  eat(one, 2);
  one.actions.send("stop");
  await browser.settled();
  const other = await browser.open();
  other.actions.choose({ mode: "rush" });
  other.close();
  const left = one.model.match.state();
  one.actions.leavePage();
  one.close();
  assert.deepEqual((await browser.open()).model.match.state(), left);
});

test("two tabs add to the same totals, and a game that both finish counts once", async () => {
  const browser = new Browser();
  const one = await browser.open();
  eat(one, 2);
  one.actions.send("stop");
  await browser.settled();
  const other = await browser.open();
  crash(one);
  eat(other, 1);
  crash(other);
  const results = [other.model.result, play(one, 1), play(other, 4)];
  await importFile(one, await exportOf(other));
  await browser.settled();
  for (const { modules } of [one, other]) {
    await modules.profile.games.read();
    const { games, foods } = modules.profile.totals();
    assert.deepEqual([games, foods], [3, results.reduce((sum, { eaten }) => sum + eaten, 0)]);
  }
});

test("when the database is full nothing goes, and what is new waits in localStorage", async () => {
  const browser = new Browser();
  const tab = await browser.open();
  enter(tab, 2000, "the best");
  await browser.settled();
  browser.database = "full";
  enter(tab, 10, "code");
  await browser.settled();
  assert.deepEqual([await scoresIn(browser), noticeOf(tab.model)], [[10, 2000], undefined]);
  leaveRoom(browser.storage, 0);
  enter(tab, 20, "code");
  await browser.settled();
  assert.match(noticeOf(tab.model), /cannot save/);
  assert.deepEqual(
    tab.modules.profile.scores.topFive("table").map(([, { code }]) => code),
    ["the best", "code", "code"],
  );
  browser.database = "keeps";
  enter(tab, 30);
  await browser.settled();
  assert.deepEqual(
    [await scoresIn(browser), storedIn(browser.storage, "score")],
    [[10, 20, 30, 2000], []],
  );
});

test("a game that is set aside and deleted while the database is full stays deleted", async () => {
  const browser = new Browser();
  const tab = await browser.open();
  eat(tab);
  tab.actions.send("stop");
  await browser.settled();
  browser.database = "full";
  tab.actions.choose({ mode: "rush" });
  await browser.settled();
  tab.actions.discard(...tab.modules.gamesOnOffer(tab.model));
  await browser.settled();
  assert.deepEqual(await browser.stored("save"), []);
});

test("an export has what another tab could only leave in localStorage", async () => {
  const browser = new Browser();
  const [one, other] = [await browser.open(), await browser.open()];
  browser.database = "full";
  eat(other);
  await browser.settled();
  assert.equal(Object.keys((await exportOf(one)).save).length, 1);
});

test("a removal that has waited does not take a game that another tab has imported since", async () => {
  const browser = new Browser();
  const tab = await browser.open();
  eat(tab);
  tab.actions.send("stop");
  tab.actions.choose({ mode: "rush" });
  await browser.settled();
  const file = await exportOf(tab);
  browser.database = "full";
  const [offer] = tab.modules.gamesOnOffer(tab.model);
  eat(tab);
  tab.actions.discard(offer);
  await browser.settled();
  browser.database = "keeps";
  await (await browser.open()).modules.importText(JSON.stringify(file));
  await browser.settled();
  eat(tab);
  await browser.settled();
  const [id] = Object.keys(file.save);
  assert.ok(new Map(await browser.stored("save")).has(id));
});

test("once another tab has stored what waited, playing on from it leaves one saved game", async () => {
  const browser = new Browser();
  const tab = await browser.open();
  const eatAndPause = () => {
    eat(tab);
    tab.actions.send("stop");
    return browser.settled();
  };
  browser.database = "full";
  await eatAndPause();
  browser.database = "keeps";
  await browser.open();
  await browser.settled();
  await eatAndPause();
  assert.deepEqual(
    (await browser.stored("save")).map(([, { code }]) => code),
    [tab.model.match.save()],
  );
});

test("with no database it keeps to its share of localStorage, and says when that is full", async () => {
  const browser = new Browser({}, { hasDatabase: false });
  const tab = await browser.open();
  for (const score of [1, 2, 3, 4, 5, 6]) enter(tab, score, "x".repeat(70_000));
  assert.deepEqual(
    [await scoresIn(browser), tab.modules.profile.hasRefused],
    [[2, 3, 4, 5, 6], false],
  );
  enter(tab, 7, "x".repeat(200_000));
  assert.deepEqual(
    [await scoresIn(browser), tab.modules.profile.hasRefused],
    [[2, 3, 4, 5, 6], true],
  );
  assert.ok(lengthOf(browser.storage) <= MOST_CHARACTERS);
  assert.equal(tab.modules.profile.scores.topFive("table")[0][1].score, 7);
});

test("clearing empties the database, and the other tabs' memory", async () => {
  const browser = new Browser();
  const [one, other] = [await browser.open(), await browser.open()];
  play(one, 1);
  await browser.settled();
  await other.actions.clearData();
  await browser.settled();
  assert.deepEqual([await browser.stored("score"), one.model.best.score], [[], 0]);
});
