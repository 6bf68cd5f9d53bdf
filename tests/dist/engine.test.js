// dist/engine.js, as a program uses it.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import init, { Game } from "../../dist/engine.js";
import { assertHas } from "../support/assertions.js";
import { fixture, GOLDEN, playGolden } from "../support/fixtures.js";

await init();

function refusal(options) {
  try {
    new Game(options);
  } catch (error) {
    assert.ok(error instanceof Error);
    return { ...error, message: error.message };
  }
}

test("the golden games end in the shipped wasm as they do natively", async () => {
  const engine = import.meta.resolve("../../dist/engine.js");
  assertHas(
    await playGolden({ engine, games: GOLDEN }),
    GOLDEN.map(({ state }) => state),
  );
});

test("it has no code that only the element can reach", () => {
  const module = new WebAssembly.Module(
    readFileSync("www/engine/generated/engine_standalone.wasm"),
  );
  const names = WebAssembly.Module.exports(module).map(({ name }) => name);
  assert.ok(names.includes("game_new"));
  assert.doesNotMatch(names.join(), /match_|playthrough_|drawSample/);
});

test("released codes open in it", () => {
  for (const { code, state } of JSON.parse(fixture("codes.json"))) {
    assertHas(Game.load(code).state(), state);
  }
});

test("the autopilot plays the same game in it as natively", () => {
  for (const { options, code } of JSON.parse(fixture("autopilot.json"))) {
    const game = new Game(options);
    game.setAutopilot(true);
    game.keypress("Enter");
    while (game.state().phase === "running") game.tick(100);
    assert.equal(game.save(), Game.load(code).save());
  }
});

test("a wrong type, a fraction or a value out of range names the option and its range", () => {
  for (const level of ["5", 2.5, 0, 10, -1, Number.NaN, 2 ** 32 + 1, null, true, 5n, {}, [5]]) {
    assert.deepEqual(refusal({ level }), {
      code: "bad-option",
      option: "level",
      problem: "value",
      min: 1,
      max: 9,
      message: 'option "level" must be a whole number from 1 to 9',
    });
  }
  for (const [option, value, allowed] of [
    ["seed", 2 ** 32, "0 to 4294967295"],
    ["mode", "Classic", "classic, digits"],
    ["wrap", 1, "true or false"],
    ["map", 7, "text"],
    ["colour", "red", "mode, seed, level"],
  ]) {
    const message = new RegExp(`"${option}".*${allowed}`);
    assertHas(refusal({ [option]: value }), { code: "bad-option", option, message });
  }
  for (const options of [null, 5, "classic", []]) assert.equal(refusal(options).code, "bad-option");
  assertHas(refusal({ mode: "rush", level: 3 }), { problem: "not-taken", mode: "rush" });
});

test("an unknown twist or a conflict is named, with what is allowed", () => {
  assertHas(refusal({ twists: ["ice", "lava"] }), {
    code: "bad-option",
    option: "twists",
    twists: ["lava"],
    message: /lava.*flying, shy.*gentle/,
  });
  assert.match(refusal({ twists: ["shy", "ice", "flying"] }).message, /flying.*shy/);
  for (const twists of ["ice", [1], [null], {}, null, [["ice"]], Array(1e6).fill("x")]) {
    assertHas(refusal({ twists }), { code: "bad-option", option: "twists" });
  }
  assert.equal(refusal({ mode: "daily", twists: ["ice"] }).problem, "not-taken");
  assertHas(refusal({ goal: 4097 }), { option: "goal", min: 1, max: 4096 });
  assertHas(refusal({ seconds: 4 }), { option: "seconds", min: 5, max: 3600 });
});

test("a wrong map has its row and column as fields, and a huge one is refused", () => {
  assertHas(refusal({ map: "..>./..\ud800." }), { code: "bad-map", row: 2, column: 3 });
  assert.equal(refusal({ map: " ".repeat(100_000_000) }).problem, "too-long");
});

test("undefined is left out, and a seed is drawn", () => {
  const options = { mode: "rush", level: undefined, seed: undefined, other: undefined };
  const seeds = new Set([0, 1, 2, 3].map(() => new Game(options).state().seed));
  assert.ok(seeds.size > 2);
});

test("nonsense arguments do nothing, and leave the game usable", () => {
  const game = new Game({ seed: 1 });
  game.keypress("Enter");
  const before = game.state();
  for (const nonsense of [undefined, null, "", "Enter ", {}, -1, "x".repeat(10_000_000)]) {
    assert.equal(game.keypress(nonsense), false);
    assert.equal(game.tick(nonsense), 0);
    assert.throws(() => game.draw(nonsense), /2D context/);
  }
  assert.deepEqual(game.state(), before);
  assert.equal(game.step(), 1);
});

test("a freed game says so every time, and harms no other", () => {
  const [freed, other] = [new Game(), new Game()];
  freed.free();
  for (let call = 0; call < 5000; call++) {
    const method = ["tick", "step", "state", "save", "keypress"][call % 5];
    assert.throws(() => freed[method](16), { message: "this game has been freed" });
  }
  freed.free();
  assert.deepEqual([other.state().phase, new Game().state().phase], ["ready", "ready"]);
});
