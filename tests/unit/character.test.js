import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { beforeEach, test } from "node:test";
import { beepsOf, notesOf } from "../../www/core/audio/effects.ts";
import { shareRoom } from "../../www/core/element/room.ts";
import { offersFor } from "../../www/core/views/offers.ts";
import { FOODS, LOOKS, SKINS } from "../../www/engine/index.ts";
import { meterOf } from "../../www/features/solo/header.ts";
import { crash, eat, importFile, openApp, play, playMode, reload } from "./support/app.js";
import { freshStorage } from "./support/storage.js";

beforeEach(() => void freshStorage());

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
    [0.5, "10 to reach your best"],
    [1, "Level with your best"],
    [1, "10 past your best"],
  ]);
  crash(app);
  assert.deepEqual(
    [app.model.result.best.score, meterOf(app.model, app.model.status).line],
    [20, "10 past your best"],
  );
});

test("the front door offers what is not on the board, and a game left for it is kept", () => {
  const app = openApp();
  const { model, actions } = app;
  const offered = () =>
    offersFor(app, model.status)
      .map(({ title }) => title)
      .join(", ");
  eat(app);
  assert.equal(offered(), "Journey, Today’s quest, Arena, Twists");
  actions.playQuest();
  assert.equal(offered(), "Continue, Journey, Arena, Twists");
  playMode(app, "classic");
  assert.deepEqual([model.status.game.phase, model.status.game.score], ["paused", 10]);
});

test("a richer food and a longer streak are each higher, up to a top note", () => {
  for (const voice of [notesOf, beepsOf]) {
    const pitch = (foodValue, streak) => voice({ name: "eat", foodValue, streak })[0][0];
    for (const step of [1, 2, 3, 4]) {
      assert.ok(pitch(step + 1, 1) > pitch(step, 1) && pitch(1, step + 1) > pitch(1, step));
    }
    assert.equal(pitch(5, 500), pitch(1, 10));
  }
});

test("only an element that owns the screen has a front door, and a board turns only to grow", () => {
  const phone = {
    width: 390,
    height: 844,
    scale: 1,
    aspect: 49 / 34,
    mayTurn: true,
    role: "own",
    hasPad: true,
    ownsScreen: true,
  };
  const room = (changes) => shareRoom({ ...phone, ...changes });
  assert.deepEqual([room().isTurned, room().traits.includes("door")], [true, true]);
  assert.equal(room({ mayTurn: false }).isTurned, false);
  assert.equal(room({ width: 844, height: 390 }).isTurned, false);
  const { traits, offers } = room({ width: 1440, height: 900, ownsScreen: false });
  assert.deepEqual([traits.includes("door"), offers], [false, undefined]);
});
