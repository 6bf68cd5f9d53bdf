// What a key means, and the hints that name keys.

import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { keyLabel, keyMeant } from "../../../www/core/queries/keys.ts";
import { crash, fixChance, openApp, reload, stopClock } from "../support/app.js";
import { freshStorage } from "../support/storage.js";
import { said } from "../support/words.js";

let pass;

beforeEach((t) => {
  freshStorage();
  fixChance(t);
  pass = stopClock(t);
});

function bind({ actions }, action, code) {
  actions.openScreen("settings");
  actions.waitForKey(action);
  actions.bindKey(code);
  actions.openScreen();
}

test("a sheet pauses the game, and takes its keys", () => {
  const { model, actions } = openApp();
  actions.send("start");
  actions.openScreen("help");
  actions.perform("confirm");
  assert.deepEqual([model.screen?.name, model.status.game.phase], ["help", "paused"]);
  actions.perform("escape");
  assert.equal(model.screen?.name, undefined);
});

test("a key is known by its place, or where that has no meaning by what it says", () => {
  const { model } = openApp();
  const pressed = [
    ["KeyW", "ц", "KeyW"],
    ["KeyW", "z", "KeyW"],
    ["KeyZ", "w", "KeyZ"],
    ["Numpad8", "ArrowUp", "ArrowUp"],
    ["CapsLock", "Escape", "Escape"],
    ["Semicolon", "n", "KeyN"],
    ["", "a", "KeyA"],
    ["", " ", "Space"],
  ];
  for (const [code, typed, meant] of pressed) assert.equal(keyMeant(model, code, typed), meant);
});

test("a hint names only what works at that moment", () => {
  const app = openApp();
  const hints = () =>
    [
      () => app.actions.setFocus("board"),
      () => Object.assign(app.device, { isTouch: true }),
      () => Object.assign(app.device, { isTouch: false }),
    ]
      .map((change) => {
        change();
        return said(app);
      })
      .slice(0, 2);
  app.actions.setFocus("outside");
  assert.equal(said(app), "Click the board to start");
  assert.deepEqual(hints(), ["Press an arrow key to start", "Tap the board to start"]);
  app.actions.send("start");
  assert.deepEqual(hints(), ["Arrows steer · P pauses · B boosts", "Swipe anywhere to turn"]);
  app.actions.send("stop");
  assert.deepEqual(hints(), ["Press Space to resume", "Tap the board to resume"]);
  app.actions.setFocus("button");
  assert.equal(said(app), "Press P to resume");
});

test("hints follow the bindings", () => {
  const app = openApp();
  bind(app, "boost", "Space");
  bind(app, "pause", "BracketRight");
  app.actions.send("start");
  assert.equal(said(app), "Arrows steer · ] pauses · Space boosts");
  crash(app);
  pass(500);
  assert.equal(said(app), "Press Enter for a new game");
});

test("a key is named as the keyboard labels it", () => {
  const app = openApp();
  app.device.typedBy = (code) => ({ KeyW: "z" })[code];
  app.actions.learnKey("KeyQ", "a");
  const labels = ["KeyW", "KeyQ", "KeyS", "Numpad8"].map((code) => keyLabel(app.model, code));
  assert.deepEqual(labels, ["Z", "A", "S", "Num 8"]);
  assert.equal(keyLabel(reload(app).model, "KeyQ"), "A");
});
