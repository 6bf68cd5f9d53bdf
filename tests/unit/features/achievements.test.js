// Totals and achievements, and how all progress is kept.

import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { noticeOf } from "../../../www/core/queries/board.ts";
import { UNLOCKS } from "../../../www/engine/catalogue.ts";
import { hasAchievement } from "../../../www/features/achievements/earnings.ts";
import { starsOf } from "../../../www/features/journey/progress.ts";
import { locks } from "../../../www/features/wardrobe/skins.ts";
import { profile } from "../../../www/storage/profile.ts";
import { importText } from "../../../www/storage/transfer.ts";
import { crash, eat, fixChance, importFile, openApp, reload } from "../support/app.js";
import { clear } from "../support/stages.js";
import { exportText, freshStorage, leaveRoom, record, storedIn } from "../support/storage.js";

let storage;

beforeEach((t) => {
  storage = freshStorage();
  fixChance(t);
});

const tally = (more) => ({ games: 1, wins: 0, foods: 1, ms: 1, longest: 4, twists: [], ...more });
const cleared = (...stages) => Object.fromEntries(stages.map((stage) => [stage, { stars: 1 }]));
const importData = (data) => importText(profile, JSON.stringify({ tanchi: 1, ...data }));

test("an achievement counts what was done before a reload, and is told once", () => {
  const row = `..>${"f".repeat(10)}./${`${".".repeat(14)}/`.repeat(3)}`;
  let app = openApp({ map: row, seed: 1 });
  eat(app, 6);
  app = reload(app);
  crash(app);
  assert.deepEqual(
    [app.model.result.achievements, hasAchievement(app.model, "lopsided")],
    [["lopsided"], true],
  );
  assert.match(app.model.announcement, /Achievement: One way/);
  app.actions.send("reset");
  crash(app);
  assert.deepEqual(app.model.result.achievements, []);
});

test("two records that together clear a chapter earn its skin", async () => {
  const app = openApp({ mode: "journey" });
  clear(app);
  const earnedSkins = () =>
    Object.keys(UNLOCKS).filter(
      (skin) => UNLOCKS[skin].achievement && !locks(app.model).some((lock) => lock.skin === skin),
    );
  assert.deepEqual(earnedSkins(), []);
  await importFile(app, { stage: cleared(2, 3, 4, 5, 6, 7, 8) });
  assert.deepEqual(earnedSkins(), ["melon"]);
  app.actions.changeSettings({ skin: "melon" });
  assert.equal(reload(app).model.style().skin, "melon");
});

test("an import keeps the better of each, in either order", async () => {
  const files = [
    {
      stage: { 1: { stars: 3 }, 2: { stars: 0 } },
      quest: { "2027-01-05": { medal: 1, onTime: true } },
      tally: { classic: tally({ games: 9, twists: ["ice"] }) },
      feat: { knot: { at: 5 } },
    },
    {
      stage: { 1: { stars: 1 }, 2: { stars: 2 } },
      quest: { "2027-01-05": { medal: 3, onTime: false } },
      tally: { classic: tally({ longest: 30 }) },
      feat: { knot: { at: 9 }, later: { at: 1 } },
    },
  ];
  for (const order of [files, [...files].reverse()]) {
    freshStorage();
    for (const file of order) await importData(file);
    const { stage, quest, mode, feat } = JSON.parse(await exportText());
    assert.deepEqual(stage, { 1: { stars: 3 }, 2: { stars: 2 } });
    assert.deepEqual(quest, { "2027-01-05": { medal: 3, onTime: true } });
    assert.deepEqual(
      [mode, profile.totals().games],
      [{ classic: { longest: 30, twists: ["ice"] } }, 10],
    );
    assert.deepEqual(feat, { knot: { at: 5 }, later: { at: 1 } });
  }
});

test("nonsense in a file is counted, and costs no other record", async () => {
  const { unreadable } = await importData({
    stage: { 1: { stars: 4 }, 2: { stars: "3" }, x: { stars: 1 }, 3: { stars: 2 } },
    quest: { soon: { medal: 1, onTime: true }, "2027-01-05": null },
    tally: { classic: tally({ games: -1 }) },
    feat: { knot: [] },
  });
  assert.deepEqual([unreadable, storedIn(storage, "stage")], [7, [["3", { stars: 2 }]]]);
});

test("unreadable or newer progress is set aside, never overwritten", async () => {
  const old = { "tanchi:stage:1": "{cut", "tanchi:tally:journey": record({ games: 70 }, 2) };
  storage = freshStorage(old);
  const app = openApp({ mode: "journey" });
  clear(app);
  await importText(profile, await exportText());
  assert.deepEqual([starsOf(app.model, 1), profile.totals().games], [3, 1]);
  assert.deepEqual({ ...storage, ...old }, { ...storage });
});

test("with no room anywhere, progress lasts the visit and says so", () => {
  storage = leaveRoom(freshStorage(), 0);
  const other = openApp({ mode: "journey" });
  clear(other);
  assert.deepEqual([starsOf(other.model, 1), storedIn(storage, "stage")], [3, []]);
  assert.match(noticeOf(other.model), /cannot save/);
});
