// The order in which a change reaches the screen and the host page.
import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { cardName, crash, eat, openApp, play, stopClock } from "../support/app.js";
import { freshStorage } from "../support/storage.js";

beforeEach(() => void freshStorage());

test("an action is presented once, and the host hears only after that", () => {
  const { actions, log } = openApp({ seed: 3 });
  actions.watchAutopilot();
  assert.deepEqual(log, ["present", "snake-change", "snake-start", "snake-change"]);
});

test("a listener finds the action finished", () => {
  const app = openApp({ seed: 3 });
  eat(app);
  const sheets = [];
  app.onEvent = () => sheets.push(app.model.screen?.name);
  app.actions.openScreen("menu");
  assert.deepEqual(sheets, ["menu"]);
});

test("the events of a listener's own calls wait for those that were due", () => {
  const app = openApp({ cols: 6, foods: 1, seed: 3 });
  const heard = [];
  app.onEvent = ({ name, detail }) => {
    heard.push(`${name} ${detail.phase}`);
    if (name === "snake-end") app.actions.callFromPage("reset");
  };
  crash(app);
  assert.deepEqual(heard.slice(-3), ["snake-end over", "snake-change over", "snake-change ready"]);
});

test("an action that presenting causes is presented too, and not inside it", () => {
  const app = openApp();
  const seen = [];
  app.actions.openScreen("settings");
  app.onPresent = () => {
    const { rebinding } = app.model.screen;
    if (rebinding) app.actions.waitForKey(undefined);
    seen.push(rebinding);
  };
  app.actions.waitForKey("up");
  assert.deepEqual(seen, ["up", undefined]);
});

test("an action that throws does not stop the next", () => {
  const { actions, log } = openApp();
  assert.throws(() => actions.send("no such command"), /no such command/);
  actions.send("start");
  assert.deepEqual(log, ["present", "present", "snake-start", "snake-change"]);
});

test("the host hears of a language once, whoever changed it", () => {
  const { actions, page, log } = openApp();
  page.language = "zh";
  actions.refresh();
  actions.changeSettings({ lang: "zh" });
  actions.changeSettings({ lang: "en" });
  assert.deepEqual(log, ["present", "snake-language", "present", "present", "snake-language"]);
});

test("the countdown runs on the app's timer, which goes with the match", (t) => {
  const pass = stopClock(t);
  const { actions, model, log } = openApp();
  const countDown = () => {
    actions.send("interrupt");
    actions.perform("confirm");
  };
  actions.send("start");
  countDown();
  pass(400);
  assert.deepEqual(
    [cardName(model), model.status.countdown, model.announcement],
    ["countdown", 2, "2"],
  );
  pass(800);
  assert.equal(model.status.game.phase, "running");

  countDown();
  actions.leave();
  log.length = 0;
  pass(2000);
  assert.deepEqual(log, []);
});

test("a meal and a record are heard, felt and said", () => {
  const app = openApp({ seed: 3 });
  eat(app);
  assert.equal(app.model.announcement, "Score 10");
  crash(app);
  const feedback = () => app.log.filter((entry) => /sound|vibrate/.test(entry));
  // A first game has no best to beat.
  assert.deepEqual(feedback(), ["vibrate", "sound eat", "vibrate", "sound death"]);
  play(app, 2);
  assert.deepEqual(feedback().slice(-2), ["sound death", "sound record"]);
  assert.match(app.model.announcement, /^Ran into the wall · Score 20 .* New record!$/);
});
