// Which game is on the board, and what is kept of it.

import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { noticeOf } from "../../www/core/queries/board.ts";
import { keyMeant } from "../../www/core/queries/keys.ts";
import { profile } from "../../www/storage/profile.ts";
import { cardName, crash, eat, openApp, step } from "./support/app.js";
import { fixture, freshStorage, record } from "./support/storage.js";

const [{ code: CODE }] = JSON.parse(fixture("codes.json"));

beforeEach(() => void freshStorage());

test("the page's options win over stored choices, and are not stored", () => {
  const storage = freshStorage({ "tanchi:setting:board": record("8x8") });
  assert.equal(openApp({ level: 2 }).model.status.game.cols, 8);
  const { model, actions } = openApp({ seed: 3 });
  assert.equal(model.status.game.cols, 16);
  actions.chooseBoard("20x20");
  assert.deepEqual([model.status.game.cols, model.status.game.seed], [20, 3]);
  assert.deepEqual({ ...storage }, { "tanchi:setting:board": record("8x8") });
});

test("a mode that a newer release stored plays as classic", () => {
  freshStorage({ "tanchi:setting:mode": record("chess") });
  assert.equal(openApp().model.status.game.mode, "classic");
});

test("a wrong option shows in place of the game, unless there is a replay", () => {
  const { model, actions } = openApp({ level: 0 });
  assert.deepEqual([model.fault.option, model.status], ["level", undefined]);
  actions.playDefault();
  assert.deepEqual([model.fault, model.status.game.level], [undefined, 5]);

  const watching = openApp({ level: 0 }, { replay: CODE });
  assert.equal(watching.model.status.role, "replay");
  watching.actions.returnToPlay();
  assert.equal(watching.model.status.role, "own");
});

test("a bad code shows over the game, which is kept", () => {
  const app = openApp({ seed: 3 });
  eat(app);
  app.actions.watch(CODE.slice(0, -3));
  const { screen, status } = app.model;
  assert.deepEqual([screen.name, screen.fault.code, status.game.score], ["problem", "damaged", 10]);
});

test("a game is saved at a meal, comes back paused, and goes when it ends", () => {
  const first = openApp({ seed: 3 });
  eat(first);
  const second = openApp({ seed: 3 });
  assert.deepEqual(second.model.match.state(), { ...first.model.match.state(), phase: "paused" });
  assert.equal(cardName(second.model), "paused");
  crash(second);
  assert.deepEqual(
    [profile.saves.entries(), second.model.best.score, cardName(second.model)],
    [[], 10, "result"],
  );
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

test("the autopilot's games are neither saved nor ranked", () => {
  const app = openApp({ cols: 4, rows: 4 });
  app.actions.watchAutopilot();
  crash(app);
  assert.deepEqual(
    [app.model.result.phase, profile.saves.entries(), profile.scores.entries()],
    ["won", [], []],
  );
});

test("a sheet pauses the game, and takes its keys", () => {
  const { model, actions } = openApp();
  actions.send("start");
  actions.openScreen("help");
  actions.perform("confirm");
  assert.deepEqual([model.screen?.name, model.status.game.phase], ["help", "paused"]);
  actions.perform("escape");
  assert.equal(model.screen?.name, undefined);
});

test("after clearing the data, new games follow the defaults", () => {
  const { model, actions } = openApp();
  actions.choose({ mode: "rush" });
  actions.changeSettings({ turnByTurn: true });
  actions.clearData();
  actions.send("reset");
  assert.deepEqual([model.status.game.mode, model.status.isTurnByTurn], ["classic", false]);
});

test("with no share sheet, a link is shown and copied", async () => {
  const { model, actions, device } = openApp();
  Object.assign(device, { share: async () => false, copy: async () => true });
  await actions.share(CODE);
  const { text, copy, picture } = model.screen;
  assert.deepEqual([model.screen?.name, copy, picture.file.code], ["share", "copied", CODE]);
  assert.match(text, /^Tanchi Classic: \d+ points in 0:14\. A game that was shared with me\n/);
  assert.ok(text.endsWith(`\nhttps://example.com/#replay=${CODE}`));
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

test("the panel for sharing opens and copies before its picture is there, and stays closed once closed", async () => {
  const { model, actions, device } = openApp();
  device.paint = () => new Promise((resolve) => Object.assign(device, { finish: resolve }));
  const sharing = actions.share(CODE);
  await new Promise(setImmediate);
  assert.deepEqual(
    [model.screen?.name, model.screen.copy, model.screen.picture],
    ["share", "copied", undefined],
  );
  actions.openScreen();
  device.finish({});
  await sharing;
  assert.equal(model.screen?.name, undefined);
});

test("a new app on an iPhone's Home Screen says how to bring progress over, until it has some", () => {
  const app = openApp();
  app.device.isHomeScreenApp = true;
  assert.match(noticeOf(app.model), /Safari/);
  crash(app);
  app.actions.send("reset");
  assert.equal(noticeOf(app.model), undefined);
});
