import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { shareRoom } from "../../../www/core/element/room.ts";
import { offersFor } from "../../../www/core/views/offers.ts";
import { assertHas } from "../../support/assertions.js";
import {
  crash,
  eat,
  fixChance,
  openApp,
  playMode,
  runFor,
  stateOf,
  stopClock,
} from "../support/app.js";
import { click, shown } from "../support/screen.js";
import { freshStorage, record } from "../support/storage.js";

beforeEach((t) => {
  freshStorage();
  fixChance(t);
});

for (const mode of ["digits", "sprint", "blocks", "frogs", "rush", "maze", "matrix"]) {
  test(`${mode} can be picked and played`, () => {
    const app = openApp({ seed: 3 });
    click(app, "Modes", new RegExp(`^${mode}`, "i"), "Play");
    eat(app);
    assertHas(stateOf(app), { mode, eaten: 1 });
  });
}

for (const mode of ["digits", "matrix"]) {
  test(`${mode} returns to ready with the last result in view`, (t) => {
    const pass = stopClock(t);
    const app = openApp({ mode });
    crash(app);
    runFor(app, pass, 2000);
    assert.equal(stateOf(app).phase, "ready");
    assert.match(shown(app, ".status"), /Hit the wall · Score \d+ · Length/);
  });
}

test("a mode that a newer release stored plays as classic", () => {
  freshStorage({ "tanchi:setting:mode": record("chess") });
  assert.equal(openApp().model.status.game.mode, "classic");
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
