// The element's `bot`.

import assert from "node:assert/strict";
import { test } from "node:test";
import starter from "../../../examples/bot.mjs";
import { statusLines } from "../../../www/core/queries/hints.ts";
import { crash, eat, openApp, playMode, reload, step, stopClock } from "../support/app.js";
import { freshStorage, storedIn } from "../support/storage.js";

function begin(t, bot, options = { seed: 3 }) {
  const [storage, pass] = [freshStorage(), stopClock(t)];
  const app = openApp(options);
  app.actions.setBot(bot);
  return { storage, pass, app };
}

const said = ({ model }) => statusLines(model, model.status).join(" ");

test("it is asked once before each step, its events say so, and its game is not ranked", (t) => {
  const asked = [];
  const { app, storage } = begin(t, (state) => asked.push(state.steps) && starter(state));
  const roles = new Set();
  app.onEvent = ({ detail }) => roles.add(detail.role);
  crash(app);
  const { steps, assisted, eaten } = app.model.status.game;
  assert.deepEqual(asked, [...Array(steps).keys()]);
  assert.deepEqual([[...roles], assisted, eaten > 5], [["bot"], true, true]);
  assert.deepEqual([storedIn(storage, "score"), storedIn(storage, "save")], [[], []]);
});

test("whatever it throws or returns, the game pauses before that step and says why", (t) => {
  t.mock.method(console, "error", () => {});
  const thrower = (value) => () => {
    throw value;
  };
  const { app } = begin(t);
  for (const [bot, words] of [
    [thrower(new RangeError("lost")), /failed.*RangeError: lost/],
    [thrower(Object.create(null)), /failed.*object/],
    [() => "north", /returned "north"/],
    [() => 0, /returned 0/],
    [async () => "up", /returned \[object Promise\]/],
    ["up", /not a function/],
  ]) {
    app.actions.setBot(bot);
    app.actions.send("start");
    while (app.model.status.isTicking) step(app);
    assert.deepEqual([app.model.status.game.phase, app.model.status.game.steps], ["paused", 0]);
    assert.match(said(app), words);
  }
  app.actions.setBot(() => undefined);
  app.actions.send("start");
  step(app);
  assert.deepEqual([app.model.status.game.steps, said(app)], [1, "This page’s bot is steering"]);
});

test("it may do anything to the element while it is asked", (t) => {
  const { app } = begin(t);
  const { actions, model } = app;
  for (const act of [
    () => actions.send("stop"),
    () => actions.send("reset"),
    () => playMode({ actions }, "rush"),
    () => actions.setBot(undefined),
    () => actions.leave(),
  ]) {
    playMode({ actions }, "classic");
    actions.send("reset");
    actions.setBot(() => act() ?? "up");
    actions.send("start");
    model.match.tick(100);
    model.match.tick(100);
    actions.followFrames();
    assert.equal(model.status?.game.steps ?? 0, 0);
  }
});

test("it follows a change of mode, goes on from round to round, and leaves the player's game saved", (t) => {
  const { app, pass } = begin(t, undefined, {});
  eat(app, 2);
  app.actions.setBot(starter);
  step(app);
  assert.deepEqual([app.model.status.role, app.model.status.game.phase], ["bot", "running"]);
  playMode(app, "duel");
  crash(app);
  pass(2300);
  assert.deepEqual([app.model.status.game.stage, app.model.status.game.phase], [2, "running"]);

  const again = reload(app);
  playMode(again, "classic");
  const { role, game } = again.model.status;
  assert.deepEqual([role, game.eaten, game.assisted], ["own", 2, false]);
});
