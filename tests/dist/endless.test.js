// The open field in dist/engine.js, as a program uses it.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import init, { Game } from "../../dist/engine.js";
import { assertHas } from "../support/assertions.js";

await init();

function running(options) {
  const game = new Game({ mode: "endless", seed: 1, ...options });
  game.keypress("Enter");
  return game;
}

const steps = (game, count) => Array.from({ length: count }, () => game.step());

test("its state has the shape of any other game's, in fractions of cells", () => {
  const [state, classic] = [new Game({ mode: "endless" }).state(), new Game().state()];
  assert.deepEqual(Object.keys(state).sort(), Object.keys(classic).sort());
  assert.deepEqual(Object.keys(state.snakes[0]), [
    ...Object.keys(classic.snakes[0]),
    "angle",
    "radius",
    "kills",
  ]);
  assertHas(state, { phase: "ready", cols: 176, rows: 176, rivals: 24, skill: 2, score: 20 });
  assertHas(state.snakes[0], { kind: "player", cells: state.snake, radius: 0.5, kills: 0 });
  assert.deepEqual([state.snake.length, state.snakes.length], [20, 25]);
  assert.ok(state.snake.some(({ x }) => !Number.isInteger(x)));
});

test("steer holds until the next call, clockwise from the right", () => {
  const game = running({ rivals: 0 });
  game.steer(Math.PI / 2, false);
  steps(game, 20);
  const before = game.state();
  steps(game, 10);
  const { snake, heading, snakes } = game.state();
  assert.deepEqual(
    [heading, snakes[0].angle.toFixed(4), snake[0].x],
    ["down", "1.5708", before.snake[0].x],
  );
  assert.ok(snake[0].y > before.snake[0].y + 2);
});

test("an angle that is no number, and wrong options, are named", () => {
  const game = running();
  for (const angle of [Number.NaN, Number.POSITIVE_INFINITY, "1", null, undefined, {}])
    assert.throws(() => game.steer(angle, false), { code: "bad-option", option: "angle" });
  assert.throws(() => new Game().steer(0), { option: "mode", message: /endless, not classic/ });
  for (const rivals of [41, -1, 2.5, "many"])
    assert.throws(() => running({ rivals }), {
      option: "rivals",
      min: 0,
      max: 40,
      message: /0 to 40/,
    });
  for (const [option, value] of Object.entries({ level: 3, twists: ["ice"], players: 1, cols: 20 }))
    assert.throws(() => running({ [option]: value }), { option, problem: "not-taken" });
  assert.throws(() => new Game({ mode: "arena", rivals: 8 }), { option: "rivals", max: 7 });
});

test("a loaded game and a clone go on as the original does", () => {
  const game = running({ seconds: 60 });
  steps(game, 400);
  const others = [Game.load(game.save()), game.clone()];
  assert.equal(others[0].state().phase, "paused");
  others[0].keypress("Enter");
  for (const each of [game, ...others]) steps(each, 400);
  for (const other of others) assert.deepEqual(other.state(), game.state());
});

test("a long game ends in wasm just as it does natively", () => {
  const game = running({ seed: 7, rivals: 40, skill: 3, seconds: 100 });
  for (let step = 0; step < 3000; step++) {
    game.steer(step / 37, step % 90 < 30);
    game.step();
  }
  const native = readFileSync("tests/fixtures/endless-checksum.txt", "utf8").trim();
  assert.equal(game.save().slice(-7), native);
});
