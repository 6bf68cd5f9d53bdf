import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { bestArrangement } from "../../../www/core/element/arrangement.ts";
import { ask } from "../../../www/core/model/index.ts";
import { MODES } from "../../../www/engine/index.ts";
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
import { allShown, click, select, shown } from "../support/screen.js";
import { freshStorage, record } from "../support/storage.js";

beforeEach((t) => {
  freshStorage();
  fixChance(t);
});

for (const mode of ["digits", "sprint", "blocks", "frogs", "rush", "maze", "matrix", "daily"]) {
  test(`${mode} can be picked behind the Retro door and played`, (t) => {
    stopClock(t);
    const app = openApp({ seed: 3 });
    click(app, "Menu", /^Retro/);
    // The first is on show already.
    if (mode !== "digits") click(app, new RegExp(`^${app.model.texts.modes[mode]}`));
    click(app, "Play");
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
    assert.match(shown(app, ".status"), /Ran into the wall · Score \d+ · Length/);
  });
}

test("a mode that a newer release stored plays as classic", () => {
  freshStorage({ "tanchi:setting:mode": record("chess") });
  assert.equal(openApp().model.status.game.mode, "classic");
});

test("every mode is behind one door", () => {
  const doors = ask("door", openApp().model);
  assert.deepEqual(
    doors.map(({ name }) => name),
    ["Classic", "Journey", "Daily", "Battle", "Puzzles", "Retro"],
  );
  assert.deepEqual(doors.flatMap(({ modes }) => modes).sort(), [...MODES].sort());
});

test("the doors beside the board lead to other games, and a game left for one is kept", () => {
  const app = openApp();
  const { model, actions } = app;
  actions.takeMeasures({ ...model.measures, doors: "in-a-row" });
  eat(app);
  assert.deepEqual(allShown(app, ".doors b"), ["Journey", "Daily", "Battle"]);
  playMode(app, "frogs");
  assert.deepEqual(allShown(app, ".doors b"), ["Continue", "Classic", "Journey", "Daily"]);
  click(app, /^Continue/);
  assertHas(stateOf(app), { mode: "classic", phase: "paused", score: 10 });
});

test("looking behind a door leaves the board alone, and a choice there brings the door's game", () => {
  const app = openApp();
  eat(app);
  for (const door of [/^Classic/, /^Journey/, /Daily/, /^Battle/, /^Retro/]) {
    click(app, "Menu", door, "Back", "Close");
    assertHas(stateOf(app), { mode: "classic", score: 10 });
  }
  click(app, "Menu", /^Battle/);
  select(app, /^Rivals/, "3");
  assertHas(stateOf(app), { mode: "endless", rivals: 3 });
  click(app, /^Duel/, /^Twists/, /^Ice/, "Back");
  assert.equal(app.model.screen.name, "battle");
  click(app, "Back", /^Classic/);
  assertHas(stateOf(app), { mode: "duel", twists: ["ice", "tide"] });
  click(app, "Play");
  assertHas(stateOf(app), { mode: "classic" });
});

test("a mode that takes no twists does not lead to them", () => {
  const app = openApp({ mode: "daily" });
  click(app, "Menu", /^Retro/, "Twists");
  assert.equal(app.model.screen.name, "retro");
});

test("only an element that owns the screen has doors beside it, and a board turns only to grow", () => {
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
  const room = (changes) => bestArrangement({ ...phone, ...changes });
  assert.deepEqual([room().isTurned, room().traits.includes("own-screen")], [true, true]);
  const square = (height) => room({ aspect: 1, height });
  assert.deepEqual([square(760).doors, square(760).cross >= 160], ["in-a-row", true]);
  assert.equal(square(664).doors, undefined);
  assert.equal(room({ mayTurn: false }).isTurned, false);
  assert.equal(room({ width: 844, height: 390 }).isTurned, false);
  const { traits, doors } = room({ width: 1440, height: 900, ownsScreen: false });
  assert.deepEqual([traits.includes("own-screen"), doors], [false, undefined]);
});
