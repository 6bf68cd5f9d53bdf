// Attributes and addresses, as people type them.
import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { assertHas } from "../../support/assertions.js";
import { CODE, END } from "../../support/fixtures.js";
import { fixChance, openApp, openTag, setAttribute, stateOf, visit } from "../support/app.js";
import { click, select, shown } from "../support/screen.js";
import { freshStorage, record } from "../support/storage.js";

beforeEach((t) => {
  freshStorage();
  fixChance(t);
});

const problem = (app) => shown(app, ".problem-sheet p");

test("the page's options win over stored choices, and are not stored", () => {
  const storage = freshStorage({ "tanchi:setting:board": record("8x8") });
  assert.equal(openApp({ level: 2 }).model.status.game.cols, 8);
  const { model, actions } = openApp({ seed: 3 });
  assert.equal(model.status.game.cols, 16);
  actions.chooseBoard("20x20");
  assert.deepEqual([model.status.game.cols, model.status.game.seed], [20, 3]);
  assert.deepEqual({ ...storage }, { "tanchi:setting:board": record("8x8") });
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

test("the query string is read as people type it", () => {
  const typed = "?Mode=%20FROGS%20&level=４&cols=abc&utm_source=x&seed=";
  assertHas(stateOf(visit(typed)), { mode: "frogs", level: 4, cols: 49 });
  const flags = { "": true, "=YES": true, "=1": true, "=Off": false, "=0": false };
  for (const [flag, wrap] of Object.entries(flags)) {
    assertHas(stateOf(visit(`?wrap${flag}&cols=99&map=xxxx/..>./..../....`)), { wrap, cols: 4 });
  }
});

test("a link that was altered on its way opens what was meant", () => {
  for (const [tail, state] of [
    [`#replay=${CODE}?from=singlemessage`, { seed: END.seed }],
    [`#replay%3D${CODE}`, { seed: END.seed }],
    ["?mode=frogs&amp;level=4", { mode: "frogs", level: 4 }],
    ["?mode=frogs.", { mode: "frogs" }],
    ["?map=########/#..>...#/#......#/########", { cols: 8, rows: 4, rocks: { length: 20 } }],
  ]) {
    assertHas(stateOf(visit(tail)), state, tail);
  }
});

test("a date is read with slashes or stops", () => {
  for (const typed of ["2027/1/5", "2027.01.05"]) {
    assert.equal(stateOf(visit(`?mode=daily&seed=1&date=${typed}`)).date, "2027-01-05");
  }
});

test("twists are read however they were typed", () => {
  const app = openTag({});
  for (const typed of [
    "night ice",
    " Ice,NIGHT, ",
    "ｉｃｅ，night",
    "ice、night",
    "ice + night + ice",
    '["ice", "night"]',
    "“ice\nnight”",
  ]) {
    setAttribute(app, "twists", typed);
    assert.deepEqual(stateOf(app).twists, ["ice", "night"], typed);
    setAttribute(app, "twists");
    assert.deepEqual(stateOf(app).twists, []);
  }
});

for (const [query, message] of [
  ["level=12", /“level” cannot be “12”. It must be a whole number from 1 to 9\./],
  ["mode=<b>x</b>y", /“mode” cannot be “<b>x<\/b>y”. It must be one of: classic, digits/],
  ["wrap=maybe", /“wrap” cannot be “maybe”/],
  ["theme=pink", /one of: auto, light, dark, contrast/],
  ["map=..>./..o.", /row 2, column 3/],
  ["map=..>./.a../..../....", /at row 2, column 2: each of the portals/],
  ["cols=2&lang=zh", /“cols”不能是“2”，必须是 4 到 64 的整数。/],
  ["twists=ice,lava", /no twist called “lava”. The twists are: flying, shy, .*tide\./],
  ["twists=<b>x&lang=zh", /没有叫“<b>x”的花样。可用的有：flying、shy/],
  ["twists=gentle+hunger", /“hunger” and “gentle” cannot go together, as a snake that/],
  ["twists=crates,keys&lang=zh", /“keys”和“crates”不能同时使用，因为食物只能用一种办法/],
  ["twists=mirror&mode=maze", /“mirror” needs a board whose rocks/],
  ["goal=0", /“goal” cannot be “0”.* 1 to 4096/],
  ["seconds=1m&lang=zh", /“seconds”不能是“1m”.* 5 到 3600/],
  ["mode=journey&stage=41", /“stage” cannot be “41”. It must be a whole number from 1 to 40\./],
  ["mode=quest&date=2027-02-30", /“date” cannot be “2027-02-30”\./],
  ["mode=daily&date=2027-02-30", /a date such as/],
  ["mode=duel&players=3&rivals=2", /“duel” has 2 to 4 seats/],
  ["mode=arena&rivals=0&lang=zh", /“arena”需要 2 到 8 条蛇/],
  ["mode=arena&cols=8", /from 10 to 64. A smaller board is too small/],
  ["mode=duel&twists=gentle", /“gentle” is for one snake/],
]) {
  test(`?${query} gets a message that names the cause, and the default game`, () => {
    const app = visit(`?${query}`);
    assert.match(problem(app), message);
    assert.equal(stateOf(app), null);
    click(app, app.model.texts.playDefault);
    assertHas(stateOf(app), { phase: "ready", mode: "classic", cols: 16, twists: [], goal: null });
    app.actions.perform("up");
    assert.equal(stateOf(app).phase, "running");
  });
}

test("a wrong map is told what is wrong, and what its signs mean", () => {
  const legend =
    "In a map, . is floor, # or x is a rock, f is food, i is ice, a b c are portals, e is an exit, and one of > < ^ v is the head.";
  for (const [map, message] of [
    ["######/#  > #/#    #/######", / at row 2, column 2: spaces are not floor, so type \./],
    ["..../..S./..../....", / at row 2, column 3: “S” has no meaning/],
    ["┌──┐/..>./..../....", / at row 1, column 1: “┌” has no meaning/],
    ["..../..../..../....", /The map is wrong: it has no head/],
  ]) {
    const words = problem(openTag({ map }));
    assert.match(words, message);
    assert.ok(words.includes(legend), words);
  }
});

test("an attribute wins over a stored setting, and is not stored", () => {
  const chooseTheme = (app, theme) => {
    click(app, "Settings");
    select(app, /^Theme/, theme);
    assert.equal(app.model.theme, theme);
  };
  chooseTheme(visit(), "dark");
  const app = visit("?theme=light");
  assert.equal(app.model.theme, "light");
  chooseTheme(app, "contrast");
  assert.equal(visit().model.theme, "dark");
});
