// No game of the player's is lost unasked.
import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { gamesOnOffer } from "../../../www/core/actions/saved-games.ts";
import { noticeOf } from "../../../www/core/queries/board.ts";
import { Game } from "../../../www/engine/index.ts";
import { profile } from "../../../www/storage/profile.ts";
import { assertHas } from "../../support/assertions.js";
import { CODE, fixture } from "../../support/fixtures.js";
import {
  cardName,
  crash,
  eat,
  fixChance,
  importFile,
  openApp,
  play,
  reload,
  runFor,
  stateOf,
  step,
  stopClock,
  visit,
} from "../support/app.js";
import { click } from "../support/screen.js";
import { exportText, freshStorage, leaveRoom, record, storedIn } from "../support/storage.js";

let storage;

beforeEach((t) => {
  storage = freshStorage();
  fixChance(t);
});

const offers = ({ model }) => [...gamesOnOffer(model)];

const board = ({ model: { status } }) => [status.game.mode, status.game.phase, status.game.score];

function pausedAt(meals, app = openApp()) {
  eat(app, meals);
  app.actions.send("stop");
  return app;
}

const OTHER_GAMES = {
  "a race": ({ actions }) => actions.race(CODE),
  "the daily": ({ actions }) => actions.choose({ mode: "daily" }),
  "another board": ({ actions }) => actions.chooseBoard("20x20"),
  "a game taken over from the autopilot": (app) => {
    app.actions.watchAutopilot();
    step(app);
    app.actions.send("takeOver");
  },
};

const saves = () => profile.saves.entries().map(([, { code }]) => code);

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

for (const [name, begin] of Object.entries(OTHER_GAMES)) {
  test(`a paused game is on offer during and after ${name}`, () => {
    const app = pausedAt(3);
    const paused = app.model.match.state();
    begin(app);
    pausedAt(1, app);
    assert.equal(offers(app).length, 2);
    crash(app);
    const later = reload(app);
    const [only, ...more] = offers(later);
    later.actions.resume(only);
    assert.deepEqual([later.model.match.state(), more], [paused, []]);
  });
}

test("leaving for the menu and coming back to the mode resumes its game", () => {
  const app = pausedAt(3);
  app.actions.perform("leave");
  app.actions.choose({ mode: "rush" });
  app.actions.choose({ mode: "classic" });
  app.actions.play();
  assert.deepEqual(board(app), ["classic", "paused", 30]);
});

test("a game deletes only its own save", () => {
  const [first, second] = [openApp(), openApp()];
  pausedAt(3, first);
  play(second, 1);
  assert.deepEqual(board(openApp()), ["classic", "paused", 30]);
});

test("a reload brings back the tab's own game, not another tab's", () => {
  const [first, second] = [openApp(), openApp()];
  pausedAt(3, first);
  pausedAt(1, second);
  assert.deepEqual([board(reload(first))[2], board(reload(second))[2]], [30, 10]);
});

test("a game that is finished in two tabs enters the table once, with its better end", () => {
  const first = pausedAt(2);
  const second = openApp();
  crash(first);
  eat(second);
  crash(second);
  assert.deepEqual(
    [profile.scores.entries().map(([, { score }]) => score), profile.saves.entries()],
    [[30], []],
  );
});

test("a game that two tabs play on from is kept twice", () => {
  const first = pausedAt(1);
  const second = openApp();
  pausedAt(1, first);
  pausedAt(2, second);
  assert.deepEqual(
    offers(first).map(({ game }) => game.score),
    [30, 20],
  );
});

test("an earlier position from a file does not stand in for the game on the board", async () => {
  const first = pausedAt(1);
  const file = JSON.parse(await exportText());
  pausedAt(1, first);
  const second = openApp();
  second.actions.discard(offers(second)[0]);
  await importFile(second, file);
  assert.deepEqual(board(reload(first)), ["classic", "paused", 20]);
});

test("a new game can be undone, also between the stages of the maze", () => {
  const app = openApp({ mode: "maze", seed: 1 });
  eat(app, 10);
  const between = app.model.match.state();
  assert.equal(between.phase, "ready");
  app.actions.renew();
  assert.deepEqual(board(app), ["maze", "ready", 0]);
  app.actions.resume(app.model.dropped);
  assert.deepEqual(reload(app).model.match.state(), between);
});

test("the latest choice outlasts a reload and a new game", () => {
  const app = openApp();
  app.actions.chooseBoard("12x12");
  pausedAt(1, app);
  app.actions.chooseBoard("20x20");
  app.actions.play();
  const later = reload(app);
  assert.equal(later.model.status.game.cols, 20);
  pausedAt(1, later);
  later.actions.perform("newGame");
  assert.equal(later.model.status.game.cols, 20);
  const last = reload(later);
  assert.deepEqual([board(last), last.model.status.game.cols], [["classic", "ready", 0], 20]);
  assert.deepEqual(
    offers(last).map(({ game }) => game.cols),
    [12],
  );
});

test("the first release's save is resumed, and goes when its game ends", () => {
  freshStorage(JSON.parse(fixture("storage-1.json")));
  const [[id, { code }]] = profile.saves.entries();
  const app = openApp();
  assert.deepEqual(
    [app.model.match.save(), cardName(app.model)],
    [Game.load(code).save(), "paused"],
  );
  crash(app);
  assert.equal(profile.saves.get(id), undefined);
});

test("that nothing can be stored is said once, and stays until a result has shown", () => {
  leaveRoom(freshStorage(), 0);
  const app = openApp();
  app.actions.choose({ mode: "rush" });
  play(app, 1);
  assert.match(noticeOf(app.model), /cannot save/);
  assert.match(app.model.announcement, /Score 10 .*cannot save/);
  play(app, 2);
  assert.equal(noticeOf(app.model), undefined);
});

test("each routed post has its own saved game, and one from before routes is offered to all", () => {
  const at = (hash) => openApp({}, { address: `https://example.com/${hash}` });
  const pause = (app, meals) => {
    eat(app, meals);
    app.actions.send("stop");
  };
  pause(at(""), 3);
  const first = at("#/post-a");
  assert.equal(first.model.status.game.steps, 0);
  pause(first, 1);
  const second = at("#/post-b");
  assert.equal(second.model.status.game.steps, 0);
  second.actions.send("start");
  step(second);
  second.actions.renew();
  const back = at("#/post-a");
  assert.deepEqual(
    [...gamesOnOffer(back.model)].map(({ game }) => game.score),
    [10, 30],
  );
  assert.deepEqual([back.model.status.game.score, storedIn(storage, "save").length], [10, 2]);
});

test("a game is saved on each food, with no warning of the end", () => {
  const app = openApp({ seed: 3 });
  eat(app, 2);
  assert.deepEqual(saves(), [app.model.match.save()]);
});

test("it stays while a replay is watched, gives way to a new game, and goes when that ends", (t) => {
  const pass = stopClock(t);
  let app = visit("?seed=3");
  eat(app);
  const before = stateOf(app);

  app = visit(`?seed=3#replay=${CODE}`);
  app.actions.perform("confirm");
  runFor(app, pass, 5000);
  click(app, "Close replay");
  assert.deepEqual(stateOf(app), { ...before, phase: "paused" });

  for (const command of ["newGame", "confirm"]) app.actions.perform(command);
  step(app);
  app.actions.leavePage();
  app = visit("?seed=3");
  assertHas(stateOf(app), { steps: 1, score: 0 });
  crash(app);
  assert.deepEqual(saves(), []);
});

test("a saved game that cannot be read is kept, and a new one plays", () => {
  eat(openApp({ seed: 3 }));
  const [[id, { at }]] = profile.saves.entries();
  freshStorage({ [`tanchi:save:${id}`]: record({ code: "2broken", at }) });
  const app = openApp({ seed: 3 });
  assert.equal(stateOf(app).phase, "ready");
  eat(app);
  assert.deepEqual(saves().sort(), ["2broken", app.model.match.save()]);
});

test("a wrong option shows its message again, with the default game saved behind it", () => {
  const app = visit("?level=0");
  click(app, "Play the default game");
  eat(app);
  const again = visit("?level=0");
  click(again, "Play the default game");
  assert.deepEqual(stateOf(again), { ...stateOf(app), phase: "paused" });
});

test("a game is discarded from the menu, and can be brought back", () => {
  const app = openApp({ seed: 3 });
  eat(app);
  const before = stateOf(app);
  click(app, "Menu", "Unfinished games", "Delete Classic");
  assert.deepEqual([stateOf(app).phase, saves()], ["ready", []]);
  click(app, /^Bring back Classic/);
  assert.deepEqual(stateOf(reload(app)), { ...before, phase: "paused" });
});

test("New game between the mazes is undone by a button", (t) => {
  const pass = stopClock(t);
  const app = openApp({ mode: "maze", seed: 1 });
  eat(app, 10);
  const between = stateOf(app);
  pass(500);
  click(app, "New game");
  assert.equal(stateOf(app).score, 0);
  click(app, "Back to my 100 points");
  assert.deepEqual(stateOf(app), between);
});

test("the board and the menu follow an import, and clearing", async () => {
  const elsewhere = openApp();
  elsewhere.actions.choose({ mode: "maze" });
  pausedAt(2, elsewhere);
  const file = JSON.parse(await exportText());
  freshStorage();
  const app = openApp();
  await importFile(app, file);
  assert.deepEqual([board(app), app.model.chosen.mode], [["maze", "paused", 20], "maze"]);
  await app.actions.clearData();
  assert.deepEqual([board(app), app.model.chosen.mode], [["classic", "ready", 0], "classic"]);
  assert.deepEqual(offers(reload(app)), []);
});
