import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { SKINS } from "../../../www/engine/index.ts";
import { locks } from "../../../www/features/wardrobe/skins.ts";
import {
  crash,
  DAY_MS,
  eat,
  fixChance,
  importFile,
  openApp,
  reload,
  stopClock,
} from "../support/app.js";
import { allShown, click, shown } from "../support/screen.js";
import { clear } from "../support/stages.js";
import { freshStorage, record } from "../support/storage.js";

beforeEach((t) => {
  freshStorage();
  fixChance(t);
});

const isLocked = ({ model }, skin) => locks(model).some((lock) => lock.skin === skin);

test("the twelve skins that were always free still are, and the others show what they take", () => {
  const app = openApp();
  const free = "jade river plum blossom tiger coral panda midnight bamboo dragon racer candy";
  assert.equal(SKINS.filter((skin) => !isLocked(app, skin)).join(" "), free);
  click(app, "Menu", "Wardrobe");
  const listed = allShown(app, ".locked li");
  assert.equal(listed.length, SKINS.length - 12);
  assert.deepEqual(listed.slice(0, 2), [
    "SproutPlay Daily 3 days in a row. 0/3",
    "LadybirdWin 6 stars in Journey. 0/6",
  ]);
});

test("the stage that brings the sixth star shows its skin once, and one press puts it on", async (t) => {
  const pass = stopClock(t);
  const app = openApp();
  await importFile(app, { stage: { 1: { stars: 3 } } });
  app.actions.playStage(2);
  clear(app);
  click(app, /^New skin: Ladybird/);
  assert.equal(app.model.style().skin, "ladybird");
  pass(1000);
  app.actions.playStage(2);
  clear(app);
  assert.equal(shown(app, ".new-skin"), "");
});

test("a third day in a row unlocks a skin, which stays when the streak is broken", async (t) => {
  stopClock(t);
  const app = openApp({ mode: "daily" });
  const day = { medal: 0, onTime: true };
  await importFile(app, { quest: { "2027-02-27": day, "2027-02-28": day } });
  assert.ok(isLocked(app, "sprout"));
  eat(app);
  crash(app);
  assert.match(shown(app, ".new-skin"), /^New skin: Sprout/);
  t.mock.timers.setTime(Date.now() + 5 * DAY_MS);
  const later = reload(app);
  assert.deepEqual([later.model.profile.streak(), isLocked(later, "sprout")], [0, false]);
});

test("a skin that is worn is the player's, whatever else is stored", () => {
  freshStorage({ "tanchi:setting:skin": record("aurora") });
  const app = openApp();
  click(app, "Menu", "Wardrobe");
  assert.match(shown(app, ".skins h3"), /Aurora/);
  assert.doesNotMatch(shown(app, ".locked"), /Aurora/);
});
