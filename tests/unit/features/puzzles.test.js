import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { explain } from "../../../www/core/queries/faults.ts";
import { familyKey } from "../../../www/core/queries/keys.ts";
import { TEXTS } from "../../../www/core/text/index.ts";
import { Game, PUZZLES, PUZZLES_A_CHAPTER } from "../../../www/engine/index.ts";
import { wordsFor } from "../../../www/features/puzzles/words.ts";
import { readCode, writeCode } from "../../../www/storage/moving/code.ts";
import { holdingsOf } from "../../../www/storage/moving/packing.ts";
import { profile } from "../../../www/storage/profile.ts";
import { assertHas } from "../../support/assertions.js";
import {
  DAY_MS,
  eat,
  importFile,
  openApp,
  openTag,
  playMode,
  reload,
  runFor,
  stateOf,
  stopClock,
  visit,
} from "../support/app.js";
import { allShown, click, shown } from "../support/screen.js";
import { exportText, freshStorage } from "../support/storage.js";

/** Right, right and up wins it. Further right the snake falls. */
const CLIFF = "......./...e.../>hf..../xxxx...";

let pass;

beforeEach((t) => {
  freshStorage();
  pass = stopClock(t);
});

function move({ actions }, ...ways) {
  for (const way of ways) actions.perform(way);
}

const solutionOf = (app) => Game.load(app.model.match.save()).solve();

const solve = (app) => move(app, ...solutionOf(app));

function behindDoor(name) {
  const app = openApp();
  app.actions.openScreen("puzzles");
  click(app, name);
  return app;
}

const onCliff = () => openTag({ mode: "puzzle", map: CLIFF });

test("each puzzle and chapter has a name of its own in each language", () => {
  for (const { names, chapters } of Object.values(TEXTS).map(wordsFor)) {
    assert.equal(new Set(names).size, PUZZLES);
    assert.equal(chapters.length, PUZZLES / PUZZLES_A_CHAPTER);
  }
});

test("par earns a crown, and Next and a later visit both go on from there", () => {
  const app = behindDoor(/^Puzzle 1 /);
  const { par } = stateOf(app);
  solve(app);
  assert.match(shown(app, ".card h2"), /^Perfect!/);
  assert.deepEqual(profile.puzzles.get("1"), { stars: 2, moves: par, onTime: false });
  assertHas(stateOf(openApp()), { mode: "puzzle", stage: 2 });
  click(app, "Next");
  assertHas(stateOf(app), { stage: 2, steps: 0 });
});

test("more moves earn a star, which never replaces a crown", () => {
  const slowly = (app) => {
    const detour = ["up", "left", "right", "down"].find((way) => {
      const game = Game.load(app.model.match.save());
      return game.turn(way) && game.solve()?.length >= game.state().par;
    });
    move(app, detour);
    solve(app);
  };
  const app = behindDoor(/^Puzzle 1 /);
  slowly(app);
  assert.match(shown(app, ".card"), /^Solved!.*for the crown/);
  assert.equal(profile.puzzles.get("1").stars, 1);
  for (const play of [solve, slowly]) {
    click(app, "Restart");
    play(app);
  }
  assertHas(profile.puzzles.get("1"), { stars: 2, moves: stateOf(app).par });
});

test("any puzzle can be chosen or skipped, and one that was begun waits as it was", () => {
  const app = behindDoor(/^Puzzle 30 /);
  move(app, solutionOf(app)[0]);
  app.actions.openScreen("puzzles");
  click(app, "Skip");
  assertHas(stateOf(app), { stage: 31, steps: 0 });
  assertHas(stateOf(reload(app)), { mode: "puzzle", stage: 31 });
  const again = behindDoor(/^Puzzle 30 /);
  assertHas(stateOf(again), { stage: 30, steps: 1 });
});

test("an unfinished puzzle is offered by its name, unless it is back at its start", () => {
  const begin = (stage) => {
    const app = behindDoor(new RegExp(`^Puzzle ${stage} `));
    move(app, solutionOf(app)[0]);
    return app;
  };
  begin(30);
  const app = begin(31);
  click(app, "Restart");
  playMode(app, "classic");
  app.actions.openScreen("unfinished");
  assert.deepEqual(allShown(app, ".unfinished button"), [
    "Continue Puzzle 30 1 move so far",
    "Delete Puzzle 30",
  ]);
});

test("however many puzzles are begun, an older game is still on offer", () => {
  const app = openApp();
  eat(app);
  for (let stage = 1; stage <= 20; stage++) {
    app.actions.openScreen("puzzles");
    click(app, new RegExp(`^Puzzle ${stage} `));
    move(app, solutionOf(app)[0]);
  }
  app.actions.openScreen("unfinished");
  click(app, /^Continue Classic/);
  assertHas(stateOf(app), { mode: "classic", score: 10 });
});

test("in place of a top five there is the player's best", () => {
  const app = behindDoor(/^Puzzle 1 /);
  solve(app);
  app.actions.openScreen("scores");
  assert.match(shown(app, ".scores .empty"), /no top five.*Your best is 6 moves/);
  assert.doesNotMatch(shown(app, ".scores h3"), /\d{4}-/);
});

test("a reload keeps a loss, a restart and all that can be undone and redone", () => {
  let app = onCliff();
  move(app, "right", "right", "right", "right", "right");
  assert.match(shown(app, ".status"), /Fell into the water/);
  app = reload(app);
  assertHas(stateOf(app), { phase: "over", cause: "fall", steps: 5 });
  click(app, "Undo", "Restart");
  app = reload(app);
  click(app, "Undo", "Undo");
  app = reload(app);
  click(app, "Redo");
  assert.equal(stateOf(app).steps, 4);
});

test("a win can be undone, and the puzzle is then saved again", () => {
  const app = onCliff();
  move(app, "right", "right", "up");
  assert.equal(profile.saves.entries().length, 0);
  app.actions.send("undo");
  assert.equal(shown(app, ".card"), "");
  assertHas(stateOf(reload(app)), { steps: 2, phase: "paused" });
});

test("the hint button says whether it can be won, leads back, and shows a move", () => {
  const app = onCliff();
  const ask = (name) => {
    runFor(app, pass, 400);
    click(app, name);
    return shown(app, ".status p");
  };
  move(app, "right", "right", "right", "right", "right");
  assert.match(ask("Hint"), /This is a dead end\. Go back \d moves? and you can still win\./);
  ask("Back");
  assert.ok(solutionOf(app));
  const [way] = solutionOf(app);
  assert.match(ask("Hint"), new RegExp(`Next move: ${way}`, "i"));
  click(app, "Restart");
  move(app, "up");
  assert.match(ask("Hint"), /You can still win/);
  assert.match(ask("Show"), /Next move/);
});

test("the day's puzzle counts for the streak, and a past day's does not", () => {
  const past = visit("?mode=puzzle&date=2027-02-28");
  solve(past);
  assert.equal(profile.streak(), 0);
  const app = behindDoor(/^Today’s puzzle/);
  assertHas(stateOf(app), { date: "2027-03-01", stage: null });
  solve(app);
  assert.match(shown(app, ".card"), /1-day streak/);
  assert.deepEqual([profile.streak(), profile.wasOnTime("2027-03-01")], [1, true]);
});

test("a day's puzzle that is finished after midnight counts for its own day", (t) => {
  let app = behindDoor(/^Today’s puzzle/);
  move(app, solutionOf(app)[0]);
  t.mock.timers.setTime(Date.now() + DAY_MS);
  app = reload(app);
  assertHas(stateOf(app), { date: "2027-03-01", steps: 1 });
  solve(app);
  assert.ok(profile.wasOnTime("2027-03-01"));
});

test("stars and crowns travel in an export and in a moving code", async () => {
  solve(behindDoor(/^Puzzle 2 /));
  solve(behindDoor(/^Today’s puzzle/));
  const [before, file] = [profile.puzzles.entries(), JSON.parse(await exportText())];
  const moved = readCode(writeCode(holdingsOf(profile))).puzzle;
  assert.deepEqual(moved, [
    ["2", { stars: 2, onTime: false }],
    ["2027-03-01", { stars: 2, onTime: true }],
  ]);
  freshStorage();
  await importFile(openApp(), file);
  assert.deepEqual(profile.puzzles.entries().sort(), before.sort());
});

test("a puzzle's options and the grid's keep out of each other's games", () => {
  const app = onCliff();
  playMode(app, "classic");
  assertHas(stateOf(app), { mode: "classic", cols: 16 });
  const other = visit("?map=..>./..../..../....&date=2027-01-05");
  eat(other);
  other.actions.openScreen("puzzles");
  click(other, /^Puzzle 45 /);
  assertHas(stateOf(other), { mode: "puzzle", stage: 45 });
  playMode(other, "journey");
  assert.equal(stateOf(other).stage, 1);
});

test("a link shows no move until asked, and fewer moves beat it", () => {
  const sender = onCliff();
  move(sender, "up", "right", "right", "down", "left", "up", "right", "right", "right");
  solve(sender);
  const { code, steps } = sender.model.result;
  freshStorage();
  const app = visit(`#replay=Ann:${code}`);
  runFor(app, pass, 2000);
  assert.equal(stateOf(app).steps, 0);
  assert.match(
    shown(app, ".card"),
    new RegExp(`Ann · Solved in ${steps} moves.*Show the solution`),
  );
  assert.doesNotMatch(shown(app, ".card"), /0:00/);
  click(app, /^Try it/);
  solve(app);
  assert.match(shown(app, ".card h2"), /^You won the race!/);
});

test("a screen reader hears each move, what is around the head, and the whole board", () => {
  const app = onCliff();
  const heard = (...ways) => {
    move(app, ...ways);
    return app.model.announcement.trim();
  };
  app.actions.setFocus("outside");
  app.actions.setFocus("board");
  assert.match(
    heard(),
    /^head at column 2, row 3\..*food at column 3, row 3\. exit at column 4, row 2$/,
  );
  assert.equal(
    heard("right"),
    "Right. Ate the last food, and the exit is open. head at column 3, row 3. Up: air. Right: air. Down: rock. Left: body",
  );
  assert.match(heard("down"), /^Blocked/);
  assert.match(heard("right", "right", "right", "right"), /Fell 2 cells\. Fell into the water/);
  click(app, "Undo", "Restart", "The board as a table");
  assert.deepEqual(allShown(app, "table td").slice(15, 19), ["tail", "head", "food", "air"]);
  click(app, "Close");
  assert.match(heard("right", "right", "up"), /^Solved! · Solved in 3 moves/);
});

test("its keys go by their letters, and give way to those that steer", () => {
  const { model } = onCliff();
  const undo = familyKey(model, "KeyZ", "z", false, false);
  assert.ok(undo);
  // On a German and a Russian keyboard, and with Ctrl on a French one.
  assert.equal(familyKey(model, "KeyY", "z", false, false), undo);
  assert.equal(familyKey(model, "KeyZ", "я", false, false), undo);
  assert.equal(familyKey(model, "KeyW", "z", true, false), undo);
  assert.equal(familyKey(model, "KeyW", "z", false, false), undefined);
  assert.equal(familyKey(model, "KeyR", "r", true, false), undefined);
  assert.equal(familyKey(openApp().model, "KeyZ", "z", false, false), undefined);
});

test("what is wrong is named in each language, with its cell", () => {
  const said = (attributes) => {
    const { fault } = openTag({ mode: "puzzle", ...attributes }).model;
    return Object.values(TEXTS).map((texts) => explain(texts, fault, attributes.stage ?? ""));
  };
  const [en, zh] = said({ map: "e..o/..../>h../xxxx" });
  assert.match(en, /at row 1, column 4: this would fall before the first move.*o is a box/);
  assert.match(zh, /第 1 行第 4 列有误：这里悬空了/);
  assert.match(said({ map: "e.../.../>h../xxxx" })[0], /row 2, column 4: every row.*s is spikes/);
  assert.match(said({ map: "..../..../>h../xxxx" })[0], /^The map is wrong: it has no exit/);
  assert.match(said({ stage: "61" })[0], /“61”.*from 1 to 60/);
  assert.match(said({ stage: "2", date: "2027-01-05" })[0], /not both/);
});
