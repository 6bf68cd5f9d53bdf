import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { meterOf } from "../../../www/features/solo/header.ts";
import { profile } from "../../../www/storage/profile.ts";
import { assertHas } from "../../support/assertions.js";
import { fixture } from "../../support/fixtures.js";
import {
  crash,
  eat,
  fixChance,
  importFile,
  openApp,
  play,
  stateOf,
  stopClock,
  visit,
} from "../support/app.js";
import { allShown, click, select, shown } from "../support/screen.js";
import { freshStorage, record, storedIn } from "../support/storage.js";

beforeEach((t) => {
  freshStorage();
  fixChance(t);
});

const CLASSIC = "tanchi:score:classic,5,16,16,,false,1,false";

const stored = (score, version) => record({ name: "", score, ms: 1000, at: score }, version);

function topFive(app) {
  click(app, "Menu", "Top five");
  const scores = allShown(app, ".scores li b").map(Number);
  click(app, "Close");
  return scores;
}

test("the bar tells how the game stands against the best, and the result has that best", () => {
  const app = openApp({ seed: 3 });
  assert.deepEqual(meterOf(app.model, app.model.status), { share: 0, line: "No best score yet" });
  assert.equal(play(app, 2).best.score, 0);
  app.actions.send("reset");
  const seen = [1, 2, 3].map(() => {
    eat(app);
    return Object.values(meterOf(app.model, app.model.status));
  });
  assert.deepEqual(seen, [
    [0.5, "10 more to reach your best"],
    [1, "As good as your best"],
    [1, "10 more than your best"],
  ]);
  crash(app);
  assert.deepEqual(
    [app.model.result.best.score, meterOf(app.model, app.model.status).line],
    [20, "10 more than your best"],
  );
});

test("each result has its own name, the last one by default", () => {
  const app = openApp();
  const [unnamed, first] = [play(app, 1), play(app, 2)];
  app.actions.rename(first.id, "  小明 ");
  play(app, 3);
  app.actions.rename(play(app, 4).id, "Ada");
  const names = () => profile.scores.entries().map(([, { name }]) => name);
  assert.deepEqual(names(), ["", "小明", "小明", "Ada"]);
  app.actions.rename(undefined, "Next");
  app.actions.rename(unnamed.id, "Late");
  assert.deepEqual(names(), ["Late", "小明", "小明", "Ada"]);
});

test("a result has the best beside it, and a record is celebrated", () => {
  const app = openApp({ seed: 3 });
  play(app, 2);
  play(app, 1);
  assert.match(shown(app, ".card"), /^Ran into the wall Score ?10 ?Best ?20/);
  assert.equal(allShown(app, ".card .medal").length, 0);
  play(app, 3);
  assert.match(shown(app, ".card"), /^New record! ?Ran into the wall Score ?30 ?Old best ?20/);
  assert.equal(allShown(app, ".card .medal").length, 1);
  assert.equal(shown(app, ".card .primary"), "Play again");
});

test("a table keeps five, for its own options, whatever the seed", () => {
  const scores = [5, 6, 7, 15, 90].map((score) => [`${CLASSIC}|${score}`, stored(score)]);
  const storage = freshStorage(Object.fromEntries(scores));
  const app = openApp({ seed: 3 });
  play(app, 1);
  assert.deepEqual(topFive(app), [90, 15, 10, 7, 6]);
  assert.equal(storedIn(storage, "score").length, 5);
  assert.deepEqual(topFive(openApp({ level: 6 })), []);
  assert.equal(topFive(openApp()).length, 5);
  app.actions.changeSettings({ turnByTurn: true });
  app.actions.send("reset");
  assert.deepEqual(topFive(app), []);
});

test("unreadable and newer records are never overwritten, and cost no others", () => {
  const spoilt = {
    [`${CLASSIC}|cut`]: stored(50).slice(0, 30),
    [`${CLASSIC}|shape`]: record({ score: "many" }),
    [`${CLASSIC}|null`]: "null",
    [`${CLASSIC}|newer`]: stored(70, 2),
    "tanchi:setting:theme": record("sepia", 2),
    "tanchi:setting:keys": record([]),
    "tanchi:setting:name": "{",
    "tanchi:setting:mode": record("pinball"),
  };
  const sound = { [`${CLASSIC}|good`]: stored(30), "tanchi:setting:color": record("blue") };
  const storage = freshStorage({ ...spoilt, ...sound });
  assert.equal(stateOf(openApp()).mode, "classic");
  const app = openApp({ seed: 3 });
  play(app, 1);
  assert.deepEqual(topFive(app), [30, 10]);
  click(app, "Menu", "Wardrobe");
  assert.match(shown(app, ".radios h3"), /Skin River/);
  click(app, "Close", "Settings");
  select(app, /^Theme/, "dark");
  assert.equal(openApp().model.theme, "dark");
  assertHas(storage, spoilt);
});

for (const source of ["storage-1.json", "export-1.json"]) {
  test(`the first release's ${source} opens whole`, async (t) => {
    stopClock(t);
    const data = JSON.parse(fixture(source));
    if (source === "storage-1.json") freshStorage(data);
    else await importFile(openApp(), data);

    let app = visit("?lang=en");
    assertHas(stateOf(app), { mode: "rush", phase: "paused", score: 10 });
    assert.equal(app.model.theme, "dark");
    app = visit("?lang=en&mode=daily");
    assert.match(shown(app, ".status"), /1-day streak/);
    assert.match(shown(app, ".header dl"), /Best ?10/);
    app = visit("?lang=en&seed=3&level=5");
    click(app, "Menu", "Top five");
    assertHas(allShown(app, ".scores li"), [/^小明 🐍.*20 ?Replay/, /10 ?Replay/]);
    click(app, "Replay");
    crash(app);
    assertHas(stateOf(app), { phase: "over", score: 20 });
  });
}
