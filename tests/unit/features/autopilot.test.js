import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { steeringNote } from "../../../www/core/queries/verdicts.ts";
import { profile } from "../../../www/storage/profile.ts";
import { assertHas } from "../../support/assertions.js";
import {
  crash,
  eat,
  fixChance,
  openApp,
  play,
  runFor,
  stateOf,
  step,
  stopClock,
  visit,
} from "../support/app.js";
import { allShown, click, select, shown } from "../support/screen.js";
import { freshStorage } from "../support/storage.js";
import { said, sharedWords, verdict } from "../support/words.js";

let pass;

beforeEach((t) => {
  freshStorage();
  fixChance(t);
  pass = stopClock(t);
});

test("the autopilot's games are neither saved nor ranked", () => {
  const app = openApp({ cols: 4, rows: 4 });
  app.actions.watchAutopilot();
  crash(app);
  assert.deepEqual(
    [app.model.result.phase, profile.saves.entries(), profile.scores.entries()],
    ["won", [], []],
  );
});

test("the autopilot's state, its victory and its replay are told as they are", async () => {
  const app = openApp({ cols: 4, rows: 4 });
  app.actions.watchAutopilot();
  assert.match(said(app), /^The autopilot is steering/);
  app.actions.openScreen("help");
  app.actions.openScreen();
  assert.match(said(app), /^The autopilot is paused/);
  crash(app);
  assert.equal(said(app), "The autopilot has finished");
  assert.match(verdict(app), /^The autopilot won/);

  const { code } = app.model.result;
  app.actions.watch(code);
  assert.match(said(app), /The autopilot or a bot steered in this game$/);
  app.actions.send({ seek: 1e6 });
  assert.match(verdict(app), /^Won with the autopilot/);
  assert.match(
    await sharedWords(app, code),
    /points in .*\. The autopilot or a bot steered in this game$/,
  );
});

test("a game taken over from the autopilot says why it does not count", () => {
  const app = openApp({ seed: 3 });
  app.actions.watchAutopilot();
  step(app);
  app.actions.send("takeOver");
  assert.match(said(app), /does not count/);
  app.actions.send("start");
  eat(app);
  crash(app);
  assert.match(steeringNote(app.model.texts, app.model.result), /does not count/);
  assert.equal(app.model.best.score, 0);
});

test("in a race, the autopilot runs the same game against the same ghost", () => {
  const app = openApp();
  const { model, actions } = app;
  actions.pickTwist("walls");
  const { code, seed } = play(app, 2);
  actions.pickTwist("ice");
  actions.race(code);
  actions.openScreen("menu");
  actions.watchAutopilot();
  const { role, game, recorded } = model.status;
  assert.deepEqual(
    [role, game.seed, game.twists, recorded.seed],
    ["autopilot", seed, ["walls"], seed],
  );
  while (model.status.game.eaten < 3) step(app);
  assert.equal(model.status.race.gap, 10);
});

test("a whole game can be watched in under a minute and shared, and is not stored", () => {
  const app = openApp({ seed: 3 });
  eat(app);
  click(app, "Menu", /^Classic/, "Watch");
  const saved = profile.saves.entries();
  select(app, /^Speed/, "32");
  runFor(app, pass, 59_000);
  assertHas(stateOf(app), { phase: "won", assisted: true, score: 2530 });
  assert.ok(allShown(app, ".card button").includes("Share"));
  assert.deepEqual([profile.saves.entries(), profile.scores.entries()], [saved, []]);
  click(app, "Close");
  assertHas(stateOf(app), { phase: "paused", score: 10 });
});

test("the Take over button counts down", () => {
  const app = openApp();
  click(app, "Menu", /^Classic/, "Watch");
  step(app);
  click(app, "Take over");
  assert.equal(shown(app, ".countdown"), "3");
  runFor(app, pass, 1200);
  assert.equal(stateOf(app).phase, "running");
  crash(app);
  assert.equal(stateOf(app).cause, "wall");
});

test("Boost neither stops the countdown nor speeds up a game that is watched", () => {
  eat(openApp({ seed: 3 }));
  let app = openApp({ seed: 3 });
  for (const command of ["confirm", "boost"]) app.actions.perform(command);
  runFor(app, pass, 1200);
  assertHas(stateOf(app), { phase: "running", boost: false });
  app = visit("?autopilot");
  app.actions.perform("boost");
  step(app);
  assert.equal(stateOf(app).boost, false);
});
