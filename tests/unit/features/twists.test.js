import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { explainedTwists } from "../../../www/core/queries/board.ts";
import { statusLines } from "../../../www/core/queries/hints.ts";
import { crash, eat, fixChance, openApp, playMode, reload, stateOf } from "../support/app.js";
import { click, shown } from "../support/screen.js";
import { freshStorage, record, storedIn } from "../support/storage.js";

let storage;

beforeEach((t) => {
  storage = freshStorage();
  fixChance(t);
});

const onBoard = ({ model }) => model.status.game.twists;

test("twists combine, a conflict is settled by the later, and the choice outlasts a reload", () => {
  const app = openApp();
  app.actions.openScreen("twists");
  for (const twist of ["night", "flying", "ice", "shy"]) app.actions.pickTwist(twist);
  assert.deepEqual(app.model.screen.pick, { added: "shy", replaced: ["flying"] });
  app.actions.pickTwist("ice");
  assert.deepEqual([onBoard(app), onBoard(reload(app))], Array(2).fill(["shy", "night"]));
});

test("the daily game has no twists, and they are still there after it", () => {
  const app = openApp();
  app.actions.chooseRules({ twists: ["ice"], goal: 10 });
  playMode(app, "daily");
  assert.deepEqual(
    [onBoard(app), app.model.status.game.goal, app.model.chosen.twists],
    [[], null, []],
  );
  playMode(app, "rush");
  assert.deepEqual([onBoard(app), app.model.status.game.goal], [["ice"], 10]);
});

test("a game left for other twists is kept, and brings its own back with it", () => {
  const app = openApp();
  const { model, actions } = app;
  actions.pickTwist("walls");
  eat(app, 2);
  actions.send("stop");
  const left = model.match.state();
  const saved = { id: model.currentSave.id, save: model.currentSave.save };
  actions.surprise();
  assert.ok(onBoard(app).length > 1 && !onBoard(app).includes("walls"));
  actions.resume(saved);
  assert.deepEqual([model.match.state(), model.chosen.twists], [left, ["walls"]]);
  assert.deepEqual(reload(app).model.match.state(), left);
});

test("a page's twists are not stored, and a reader's do not change a page's own game", () => {
  openApp({ twists: ["ice"] }).actions.pickTwist("night");
  assert.deepEqual(storedIn(storage, "setting"), []);
  openApp().actions.chooseRules({ twists: ["mines"], seconds: 30 });
  const { game } = openApp({ seed: 7 }).model.status;
  assert.deepEqual([game.twists, game.seconds], [[], null]);
});

test("whatever is stored as twists, there is a game", () => {
  for (const [stored, twists] of [
    [["lava", "ice"], ["ice"]],
    [["keys", "crates"], ["crates"]],
    [[null], []],
    ["ice", []],
  ]) {
    freshStorage({ "tanchi:setting:twists": record(stored), "tanchi:setting:goal": record(-1) });
    assert.deepEqual(onBoard(openApp()), twists);
  }
});

test("a rule shows through the first game with its twist, and those with no room wait", () => {
  const app = openApp({ seed: 3, twists: ["bonus", "walls", "night"] });
  const { model, actions } = app;
  actions.takeMeasures({ ...model.measures, rules: 2 });
  actions.send("reset");
  eat(app);
  assert.deepEqual(explainedTwists(model), ["bonus", "walls"]);
  crash(app);
  actions.send("reset");
  assert.deepEqual(explainedTwists(model), ["night"]);
  crash(app);
  const later = reload(app).model;
  assert.deepEqual(explainedTwists(later), []);
  assert.deepEqual(statusLines(later, later.status), ["Beetles + Rocks + Night"]);
});

test("a twist that has no room on the board says so", () => {
  const app = openApp({ mode: "maze" });
  click(app, "Menu", /^Retro/, "Twists", "Mirror");
  assert.match(shown(app, ".explanation"), /Mirror is left out here/);
  assert.deepEqual(stateOf(app).twists, []);
});
