// Moving between two browsers, by the screens.
import assert from "node:assert/strict";
import { test } from "node:test";
import { followMovingLink } from "../../../www/core/actions/page.ts";
import { linkStart, readLink, withoutMove } from "../../../www/features/moving/link.ts";
import { writeCode } from "../../../www/storage/moving/code.ts";
import { summaryOf } from "../../../www/storage/moving/holdings.ts";
import { fixture } from "../../support/fixtures.js";
import { keenPlayer } from "../../support/keen-player.js";
import { eat, fixChance, openApp, stateOf } from "../support/app.js";
import { allShown, click, shown } from "../support/screen.js";
import { freshStorage } from "../support/storage.js";
import { Browser, exportOf } from "../support/tabs.js";

const { code: CODE } = JSON.parse(fixture("moving-1.json"))[2];
const START = "https://example.com/#tanchi-move=";
const LINK = START + CODE;

async function device(data) {
  const tab = await new Browser().open();
  if (data) await tab.modules.importText(JSON.stringify({ tanchi: 1, ...data }));
  return tab;
}

async function move(from, to, leavesSettings) {
  await from.modules.profile.scores.read();
  const { link } = from.modules.offersOf(from.model).forChat;
  await to.modules.moveIn(to, readLink(link), leavesSettings);
}

const importFrom = async (from, to) => to.modules.importText(JSON.stringify(await exportOf(from)));

function arriveBy(link) {
  const app = openApp({ seed: 3 }, { address: link });
  app.run(followMovingLink);
  return app;
}

test("moving twice, or there and back, changes nothing more", async () => {
  const [old, fresh] = [await device(keenPlayer()), await device()];
  const before = await exportOf(old);
  await move(old, fresh);
  const moved = await exportOf(fresh);
  assert.deepEqual(moved.stage, before.stage);
  assert.equal(Object.keys(moved.score).length, 76);
  await move(old, fresh);
  await move(fresh, old);
  assert.deepEqual([await exportOf(old), await exportOf(fresh)], [before, moved]);
});

test("an export, in either direction, leaves each best once and with its replay", async () => {
  const [old, fresh] = [await device(keenPlayer()), await device()];
  const before = await exportOf(old);
  await move(old, fresh);
  await importFrom(fresh, old);
  assert.deepEqual(await exportOf(old), before);
  await importFrom(old, fresh);
  const after = await exportOf(fresh);
  assert.deepEqual([after.score, after.feat], [before.score, before.feat]);
});

test("a copy of a best pushes nothing out of a full table", async () => {
  const entry = (score) => [
    `rush,,,,,,,false|${score}`,
    { name: "", score, ms: 900, at: 1e12 + 7 },
  ];
  const score = Object.fromEntries([10, 20, 30, 40, 50].map(entry));
  const [old, fresh] = [await device({ score }), await device()];
  await move(old, fresh);
  await move(fresh, old);
  await importFrom(old, fresh);
  for (const each of [old, fresh]) assert.deepEqual((await exportOf(each)).score, score);
});

test("nothing is replaced by anything worse", async () => {
  const better = {
    stage: { 2: { stars: 3 } },
    quest: { "2027-03-01": { medal: 3, onTime: true, tries: 9 } },
    day: { "2027-02-26": { score: 900, onTime: true } },
    feat: { gold: { at: 5 } },
  };
  const here = await device(better);
  await move(await device(keenPlayer()), here);
  const after = await exportOf(here);
  for (const [kind, records] of Object.entries(better))
    for (const [id, value] of Object.entries(records)) assert.deepEqual(after[kind][id], value);
});

test("the player's settings replace those here unless declined, and a device's own stay behind", async () => {
  const [old, here] = [await device(keenPlayer()), await device({ setting: { theme: "light" } })];
  await move(old, here, true);
  assert.deepEqual((await exportOf(here)).setting, { theme: "light" });
  await move(old, here);
  const { pad: _, "level:classic": __, ...own } = keenPlayer().setting;
  assert.deepEqual((await exportOf(here)).setting, own);
  assert.equal(here.model.style().skin, "rainbow");
});

test("a link shows what it holds, and declining it changes only the address", (t) => {
  fixChance(t);
  const storage = freshStorage();
  const app = openApp({ seed: 3 });
  eat(app);
  app.page.address = LINK;
  app.run(followMovingLink);
  const before = [stateOf(app), { ...storage }];
  assert.deepEqual(allShown(app, ".sheet dd"), ["81", "365", "365", "24", "76", "5"]);
  assert.deepEqual([app.page.address, stateOf(app).phase], [LINK, "paused"]);
  click(app, "Cancel");
  assert.deepEqual([stateOf(app), { ...storage }], before);
  assert.equal(app.page.address, "https://example.com/");
});

test("a link opens as chat apps leave it", () => {
  const wrapped = (between) => LINK.replace(/.{30}/g, `$&${between}`);
  for (const text of [
    `${LINK}?from=singlemessage&isappinstalled=0`,
    LINK.replace("#", "?from=timeline#"),
    `看这个：${LINK}。快来`,
    `(<${LINK}>). See you there`,
    wrapped("\r\n"),
    wrapped("\u200b").replace(/^.*?=/, START),
    START + CODE.replace(/.{70}/g, "$&%0A> "),
    LINK.replace(/[_-]/g, "\\$&"),
    encodeURIComponent(LINK),
    encodeURIComponent(encodeURIComponent(LINK)),
    LINK.replace("#", "#/post?a=1&amp;"),
  ]) {
    assert.deepEqual(summaryOf(readLink(text)), summaryOf(readLink(LINK)), text);
  }
});

test("a bad link gets its cause, and nothing to add", () => {
  for (const [link, cause] of [
    [`${LINK.slice(0, -3)}?from=singlemessage`, /cut short/],
    [START, /cut short/],
    [`${LINK.slice(0, 99)}A${LINK.slice(99)}`, /damaged/],
    [LINK + "A".repeat(1e6), /too long/],
  ]) {
    const app = arriveBy(link);
    assert.match(shown(app, ".sheet p"), cause);
    assert.throws(() => click(app, "Add"));
  }
  assert.equal(readLink("https://example.com/#replay=3abc"), "foreign");
});

test("what a link should not hold is left out and counted, and a name is cut as a typed one is", async () => {
  const here = await device();
  const best = { name: "<img>".repeat(20), score: 1, ms: 1, at: 0 };
  const code = writeCode({
    ...{ stage: [["5000", { stars: 3 }]], quest: [], day: [], feat: [], puzzle: [], pack: [] },
    mode: [["__proto__", { longest: 1, twists: [] }]],
    score: [["rush,,,,,,,false|a", best]],
    setting: [["skin", { a: 1 }]],
  });
  here.run(here.modules.offerMove, START + code);
  await here.modules.moveIn(here, here.model.screen.found);
  assert.equal(here.model.screen.outcome.unreadable, 3);
  assert.equal(Object.values((await exportOf(here)).score)[0].name, "<img>".repeat(8));
});

test("a link that is pasted in place of an export is offered too", async () => {
  const app = openApp();
  await app.actions.importData(LINK);
  assert.match(shown(app, ".sheet p"), /^Add this/);
});

test("a link leads to the game's page without its query, or to the very post", () => {
  for (const [address, isOwn, start] of [
    ["https://a.cn/snake/?seed=3#replay=3abc", true, "https://a.cn/snake/#"],
    ["https://a.cn/?p=7#comments", false, "https://a.cn/?p=7#"],
    ["https://a.cn/#/post/7?tanchi-replay=3abc", false, "https://a.cn/#/post/7?"],
    ["https://a.cn/#!/post?id=7", false, "https://a.cn/#!/post?id=7&"],
  ]) {
    const link = linkStart({ address, isOwn });
    assert.deepEqual(
      [link, withoutMove(link + CODE)],
      [`${start}tanchi-move=`, start.slice(0, -1)],
    );
  }
});
