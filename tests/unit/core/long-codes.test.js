// A code that is too long to open at once.

import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { hasLeftLink } from "../../../www/core/queries/board.ts";
import { followOpenings, Game, progressOf } from "../../../www/engine/index.ts";
import { hasAchievement } from "../../../www/features/achievements/earnings.ts";
import { profile } from "../../../www/storage/profile.ts";
import { cardName, crash, eat, openApp, play, reload } from "../support/app.js";
import { freshStorage } from "../support/storage.js";

beforeEach(() => void freshStorage());

const TOO_MUCH = "2EAAAAAFVD_8lQQTWXYbcfR5iSbEgAYUZBRJC";
let seed = 0;

/** A new one each time, since a code is opened only once. */
function longCode(options = { twists: ["gentle"] }) {
  const game = new Game({ ...options, seed: ++seed });
  game.keypress("Enter");
  for (let step = 0; step < 200_000; step++) game.step();
  return game.save();
}

/** Resolves to how far the opening had come each time that it told. */
function follow({ model, actions }, isDone = () => !model.opening) {
  const [following, seen] = [new AbortController(), []];
  return new Promise((resolve) => {
    const onProgress = () => {
      if (model.opening) seen.push(Math.min(...model.opening.codes.map(progressOf)));
      actions.followCodes();
      if (!isDone()) return;
      following.abort();
      resolve(seen);
    };
    followOpenings(onProgress, following.signal);
  });
}

test("a long link opens over several tasks, with its progress on show", async () => {
  const app = openApp({}, { replay: longCode() });
  assert.equal(app.model.screen?.name, "opening");
  const seen = await follow(app);
  assert.ok(seen.length > 3 && seen.every((share, at) => !at || share > seen[at - 1]));
  assert.deepEqual(
    [app.model.screen?.name, cardName(app.model), app.model.status.recorded.steps],
    [undefined, "invitation", 200_000],
  );
});

test("giving up on a link leaves the player's own game, and forgets the link", () => {
  const first = openApp();
  eat(first, 2);
  first.actions.send("stop");
  const { model, actions } = openApp({}, { replay: longCode() });
  actions.openScreen();
  assert.deepEqual(
    [model.opening, model.status.game.score, hasLeftLink(model)],
    [undefined, 20, true],
  );
});

test("a long challenge is raced once it is open, and giving up on it leaves a game to play", async () => {
  const patient = openApp({}, { challenge: longCode() });
  await follow(patient);
  assert.deepEqual(
    [patient.model.embedding.isFixed, patient.model.status.recorded.steps],
    [true, 200_000],
  );
  const { model, actions } = openApp({}, { challenge: longCode() });
  actions.openScreen();
  assert.deepEqual([model.embedding.isFixed, model.status.game.phase], [false, "ready"]);
});

test("a long saved game comes back, and one that was given up on waits in the menu", async () => {
  const slot = openApp().model.embedding.saveSlot;
  profile.commit([profile.saves.write(`${slot}|a`, { code: longCode(), at: 1 })]);
  const app = openApp();
  await follow(app);
  assert.deepEqual([cardName(app.model), app.model.status.game.steps], ["paused", 200_000]);
  profile.commit([profile.saves.write(`${slot}|b`, { code: longCode(), at: 2 })]);
  const impatient = openApp();
  impatient.actions.openScreen();
  assert.deepEqual(
    [reload(impatient).model.status.game.steps, profile.saves.entries().length],
    [0, 2],
  );
});

test("a code of too much work is refused at once, and as a ghost costs nobody their own game", () => {
  const { model } = openApp({}, { replay: TOO_MUCH });
  assert.deepEqual([model.screen?.name, model.screen.fault.code], ["problem", "too-large"]);
  assert.throws(() => Game.load(TOO_MUCH), { code: "too-large" });
  const racer = openApp();
  racer.actions.race(play(racer, 1).code);
  eat(racer);
  racer.actions.send("stop");
  const [[id, save]] = profile.saves.entries();
  profile.commit([profile.saves.write(id, { ...save, ghost: TOO_MUCH })]);
  const { status } = openApp().model;
  assert.deepEqual([status.game.score, status.race], [10, null]);
});

test("a long game's achievements follow its result", async () => {
  const map = `..>${"f".repeat(10)}./${`${".".repeat(14)}/`.repeat(3)}`;
  const slot = openApp().model.embedding.saveSlot;
  profile.commit([
    profile.saves.write(`${slot}|a`, { code: longCode({ map, wrap: true }), at: 1 }),
  ]);
  const app = openApp();
  if (app.model.opening) await follow(app);
  crash(app);
  assert.equal(hasAchievement(app.model, "lopsided"), false);
  await follow(app, () => hasAchievement(app.model, "lopsided"));
  assert.ok(
    app.model.result.achievements.includes("lopsided") && hasAchievement(app.model, "lopsided"),
  );
});
