// Replays, and races against them.

import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { hasLeftLink, raceCode } from "../../../www/core/queries/board.ts";
import { assertHas } from "../../support/assertions.js";
import { CODE, END, fixture } from "../../support/fixtures.js";
import {
  crash,
  eat,
  fixChance,
  openApp,
  openTag,
  play,
  setAttribute,
  stateOf,
  step,
  stopClock,
  visit,
} from "../support/app.js";
import { click, shown } from "../support/screen.js";
import { freshStorage } from "../support/storage.js";
import { verdict } from "../support/words.js";

let pass;

beforeEach((t) => {
  freshStorage();
  fixChance(t);
  pass = stopClock(t);
});

test("a bad code shows over the game, which is kept", () => {
  const app = openApp({ seed: 3 });
  eat(app);
  app.actions.watch(CODE.slice(0, -3));
  const { screen, status } = app.model;
  assert.deepEqual([screen.name, screen.fault.code, status.game.score], ["problem", "damaged", 10]);
});

test("a race comes back as a race, even from its own link", () => {
  const app = openApp({}, { replay: CODE });
  app.actions.race(CODE);
  app.actions.send("start");
  step(app);
  const { model } = openApp({}, { replay: CODE });
  const { role, game, recorded } = model.status;
  assert.deepEqual([model.code, role, game.steps, recorded.score], [CODE, "own", 1, 120]);
});

test("a race is lost, drawn or won, and only a winner hears of a record", () => {
  const { code } = play(openApp({ seed: 3 }), 5);
  freshStorage();
  const app = openApp();
  const race = (meals) => {
    app.actions.race(code);
    eat(app, meals);
    crash(app);
    return [verdict(app), app.model.result.isRecord];
  };
  assert.deepEqual(race(1), ["You lost the race · You 10 · Ghost 50", false]);
  assert.deepEqual(race(7), ["You won the race! · You 70 · Ghost 50", true]);
  assert.deepEqual(race(5), ["The race is a draw · You 50 · Ghost 50", false]);
});

test("after watching one's own try, Race it races the friend again", () => {
  const friend = play(openApp({ seed: 5 }), 2).code;
  freshStorage();
  const app = openApp({}, { replay: friend });
  const { model, actions } = app;
  actions.race(raceCode(model));
  eat(app);
  crash(app);
  actions.watch(model.result.code);
  assert.deepEqual([raceCode(model), hasLeftLink(model)], [friend, false]);
  actions.returnToPlay();
  assert.deepEqual([model.code, model.status.recorded.score], [friend, 20]);
});

test("the attribute wins over the options", () => {
  const app = openTag({ mode: "rush", level: "99", replay: ` ${CODE}. ` });
  assertHas(stateOf(app), { mode: "classic", seed: END.seed });
  setAttribute(app, "mode", "pong");
  click(app, "Menu", /^Classic/, "Play");
  assertHas(stateOf(app), { mode: "classic", phase: "ready" });
});

test("a result plays its replay, and the top five opens a race against it", () => {
  const app = openApp({ seed: 3 });
  play(app, 1);
  pass(500);
  click(app, "Replay");
  assert.match(shown(app, ".status"), /Your replay · Score 10/);
  step(app);
  assertHas(stateOf(app), { phase: "running", steps: 1 });
  click(app, "Menu", "Top five", "Race it");
  eat(app, 2);
  assert.equal(stateOf(app).score, 20);
});

test("a link to a game with twists can be watched, sought and raced", () => {
  const { code, state } = JSON.parse(fixture("codes-2.json")).find(
    ({ state }) => state.twists.length > 1,
  );
  const app = visit(`#replay=${code}`);
  click(app, /^Watch replay/);
  for (const seek of [state.steps, 3, state.steps]) app.actions.send({ seek });
  const { snakes, items, food, score } = state;
  assertHas(stateOf(app), { snakes, items, food, score });
  click(app, /^Race it/);
  assertHas(stateOf(app), { twists: state.twists, seed: state.seed, steps: 0 });
});
