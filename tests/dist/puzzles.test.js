// Puzzles in dist/engine.js, as a program uses them.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import init, { Game } from "../../dist/engine.js";
import { assertHas } from "../support/assertions.js";
import { fixture } from "../support/fixtures.js";

await init();

const map = "......e./..f...../.>>h.o../.xxxsxx.";
const puzzle = (options) => new Game({ mode: "puzzle", ...options });

test("its state has the shape of any other game's", () => {
  const [state, classic] = [puzzle({ map }).state(), new Game().state()];
  assert.deepEqual(Object.keys(state), Object.keys(classic));
  assert.deepEqual(Object.keys(state.snakes[0]), Object.keys(classic.snakes[0]));
  assertHas(state, { mode: "puzzle", phase: "ready", par: null, stage: null, heading: "right" });
  assert.deepEqual(state.items, [
    { kind: "exit", x: 6, y: 0 },
    { kind: "spikes", x: 4, y: 3 },
    { kind: "box", x: 5, y: 2 },
  ]);
});

test("a stage and a date are solved in par, and undo takes back the win", () => {
  for (const options of [{}, { stage: 60 }, { date: "2027-01-10" }, { date: "2099-12-31" }]) {
    const game = puzzle(options);
    const [{ par }, moves] = [game.state(), game.solve()];
    assert.ok(moves.every((way) => game.turn(way)));
    assertHas(game.state(), { phase: "won", steps: par });
    assert.deepEqual([game.solve(), game.undo()], [[], true]);
    assertHas(game.state(), { phase: "running", steps: par - 1 });
  }
});

test("solve gives null where nothing wins, and throws where it gives up", () => {
  assert.equal(puzzle({ map: "ex../x.../>h../xxxx" }).solve(), null);
  const [, vast] = /\n(.*?)\n\n/s.exec(readFileSync("crates/puzzle/benches/maps.txt", "utf8"));
  const message = "the solver gave up after 5000000 positions";
  assert.throws(() => puzzle({ map: vast }).solve(), { code: "too-large", message });
  assert.throws(() => new Game().solve(), { code: "bad-option", option: "mode" });
});

test("a wrong map or option is named", () => {
  const wrong = { code: "bad-map", problem: "unsupported", row: 1, column: 4 };
  assert.throws(() => puzzle({ map: "e..o/..../>h../xxxx" }), wrong);
  assert.throws(() => puzzle({ stage: 61 }), { code: "bad-option", option: "stage", max: 60 });
  assert.throws(() => puzzle({ seed: 1 }), { code: "bad-option", problem: "not-taken" });
});

test("the codes of puzzles open as they did", () => {
  for (const { code, state } of JSON.parse(fixture("codes-puzzles.json"))) {
    const game = Game.load(code);
    assertHas(game.state(), state);
    assert.equal(Game.watch(code).state().steps, 0);
  }
});
