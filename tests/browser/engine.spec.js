import init, { Game } from "../../dist/engine.js";
import { GOLDEN, playGolden } from "./support/golden.js";
import { expect, test } from "./support/test.js";

test.beforeAll(() => init());

function refusal(options) {
  try {
    new Game(options);
  } catch (error) {
    expect(error).toBeInstanceOf(Error);
    return { ...error, message: error.message };
  }
}

test("the golden games end in the shipped wasm as they do natively", async ({ page, open }) => {
  await open();
  expect(await page.evaluate(playGolden, GOLDEN)).toMatchObject(GOLDEN.map(({ state }) => state));
});

test("a wrong type, a fraction or a value out of range names the option and its range", () => {
  for (const level of ["5", 2.5, 0, 10, -1, Number.NaN, 2 ** 32 + 1, null, true, 5n, {}, [5]]) {
    expect(refusal({ level })).toEqual({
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
    const error = refusal({ [option]: value });
    expect(error).toMatchObject({ code: "bad-option", option });
    expect(error.message).toMatch(new RegExp(`"${option}".*${allowed}`));
  }
  for (const options of [null, 5, "classic", []]) expect(refusal(options).code).toBe("bad-option");
  expect(refusal({ mode: "rush", level: 3 })).toMatchObject({ problem: "not-taken", mode: "rush" });
});

test("an unknown twist or a conflict is named, with what is allowed", () => {
  const unknown = refusal({ twists: ["ice", "lava"] });
  expect(unknown).toMatchObject({ code: "bad-option", option: "twists", twists: ["lava"] });
  expect(unknown.message).toMatch(/lava.*flying, shy.*gentle/);
  expect(refusal({ twists: ["shy", "ice", "flying"] }).message).toMatch(/flying.*shy/);
  for (const twists of ["ice", [1], [null], {}, null, [["ice"]], Array(1e6).fill("x")]) {
    expect(refusal({ twists })).toMatchObject({ code: "bad-option", option: "twists" });
  }
  expect(refusal({ mode: "daily", twists: ["ice"] }).problem).toBe("not-taken");
  expect(refusal({ goal: 4097 })).toMatchObject({ option: "goal", min: 1, max: 4096 });
  expect(refusal({ seconds: 4 })).toMatchObject({ option: "seconds", min: 5, max: 3600 });
});

test("a wrong map has its row and column as fields, and a huge one is refused", () => {
  expect(refusal({ map: "..>./..\ud800." })).toMatchObject({ code: "bad-map", row: 2, column: 3 });
  expect(refusal({ map: " ".repeat(100_000_000) }).problem).toBe("too-long");
});

test("undefined is left out, and a seed is drawn", () => {
  const options = { mode: "rush", level: undefined, seed: undefined, other: undefined };
  const seeds = new Set([0, 1, 2, 3].map(() => new Game(options).state().seed));
  expect(seeds.size).toBeGreaterThan(2);
});

test("nonsense arguments do nothing, and leave the game usable", () => {
  const game = new Game({ seed: 1 });
  game.keypress("Enter");
  const before = game.state();
  for (const nonsense of [undefined, null, "", "Enter ", {}, -1, "x".repeat(10_000_000)]) {
    expect(game.keypress(nonsense)).toBe(false);
    expect(game.tick(nonsense)).toBe(0);
    expect(() => game.draw(nonsense)).toThrow(/2D context/);
  }
  expect(game.state()).toEqual(before);
  expect(game.step()).toBe(1);
});

test("a freed game says so every time, and harms no other", () => {
  const [freed, other] = [new Game(), new Game()];
  freed.free();
  const messages = new Set();
  for (let call = 0; call < 5000; call++) {
    try {
      messages.add(freed[["tick", "step", "state", "save", "keypress"][call % 5]](16));
    } catch (error) {
      messages.add(error.message);
    }
  }
  freed.free();
  expect([...messages]).toEqual(["this game has been freed"]);
  expect([other.state().phase, new Game().state().phase]).toEqual(["ready", "ready"]);
});

test("a panic in the shipped wasm says what happened, and where, in the console", async ({
  page,
  open,
}) => {
  const player = await open();
  const messages = [];
  page.on("console", (message) => messages.push(`${message.type()}: ${message.text()}`));
  const thrown = await player.element.evaluate((game) => {
    // The engine counts on this, as it may on any browser.
    const { parse } = JSON;
    JSON.parse = () => parse("{");
    try {
      game.state();
    } catch (error) {
      return error.name;
    } finally {
      JSON.parse = parse;
    }
  });
  expect(thrown).toBe("RuntimeError");
  await expect
    .poll(() => messages.join())
    .toMatch(/^error: panicked at src.js_error.rs:\d+:\d+:\nthe browser reads JSON: .*SyntaxError/);
});
