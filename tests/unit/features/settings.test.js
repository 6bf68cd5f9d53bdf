// Looks and skins, and importing and clearing data.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { beforeEach, test } from "node:test";
import { noticeOf } from "../../../www/core/queries/board.ts";
import { FOODS, LOOKS, SKINS } from "../../../www/engine/index.ts";
import { fixture } from "../../support/fixtures.js";
import { crash, eat, fixChance, importFile, openApp, reload, stateOf } from "../support/app.js";
import { click, shown } from "../support/screen.js";
import { freshStorage } from "../support/storage.js";

beforeEach((t) => {
  freshStorage();
  fixChance(t);
});

test("the settings offer every look, skin and food that the engine has", () => {
  const types = readFileSync("www/engine/data.d.ts", "utf8");
  const namesOf = (type) => types.match(`type ${type} = (.*);`)[1].match(/\w+/g);
  assert.deepEqual(["LookName", "SkinName", "FoodName"].map(namesOf), [LOOKS, SKINS, FOODS]);
});

test("a colour of version 1 is the skin most like it, until a skin is chosen", async () => {
  const app = openApp();
  await importFile(app, { setting: { color: "amber" } });
  assert.equal(app.model.style().skin, "tiger");
  app.actions.changeSettings({ skin: "panda" });
  assert.equal(reload(app).model.style().skin, "panda");
});

test("a mode wears its own look unless one is chosen, and choosing leaves the game as it is", () => {
  const app = openApp({ mode: "frogs", seed: 3 });
  eat(app);
  const before = app.model.match.state();
  assert.equal(app.model.style().look, "frogs");
  app.actions.changeSettings({ look: "lcd" });
  assert.deepEqual([app.model.style().look, app.model.match.state()], ["lcd", before]);
});

test("after clearing the data, new games follow the defaults", () => {
  const { model, actions } = openApp();
  actions.choose({ mode: "rush" });
  actions.changeSettings({ turnByTurn: true });
  actions.clearData();
  actions.send("reset");
  assert.deepEqual([model.status.game.mode, model.status.isTurnByTurn], ["classic", false]);
});

test("a new app on an iPhone's Home Screen says how to bring progress over, until it has some", () => {
  const app = openApp();
  app.device.isHomeScreenApp = true;
  assert.match(noticeOf(app.model), /Safari/);
  crash(app);
  app.actions.send("reset");
  assert.equal(noticeOf(app.model), undefined);
});

test("a bad file gets its cause, and changes nothing", async () => {
  const storage = freshStorage();
  const app = openApp({ seed: 3 });
  eat(app);
  click(app, "Settings");
  const before = [stateOf(app), { ...storage }];
  for (const [contents, cause] of [
    [fixture("export-1.json").slice(0, 99), /cut short/],
    ["[]", /not exported by Tanchi/],
    ['{"tanchi":2}', /newer/],
  ]) {
    await app.actions.importData(new File([contents], "tanchi.json"));
    assert.match(shown(app, ".note p"), cause);
  }
  assert.deepEqual([stateOf(app), { ...storage }], before);
});
