// Nothing of the player's is lost unasked.

import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { gamesOnOffer } from "../../www/core/actions/saved-games.ts";
import { noticeOf } from "../../www/core/queries/board.ts";
import { Game } from "../../www/engine/index.ts";
import { profile } from "../../www/storage/profile.ts";
import {
  cardName,
  crash,
  eat,
  fixChance,
  importFile,
  openApp,
  play,
  reload,
  step,
} from "./support/app.js";
import { exportText, fixture, freshStorage, leaveRoom } from "./support/storage.js";

const [{ code: CODE }] = JSON.parse(fixture("codes.json"));

const offers = ({ model }) => [...gamesOnOffer(model)];
const board = ({ model: { status } }) => [status.game.mode, status.game.phase, status.game.score];

function pausedAt(meals, app = openApp()) {
  eat(app, meals);
  app.actions.send("stop");
  return app;
}

beforeEach((t) => {
  freshStorage();
  fixChance(t);
});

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

test("each result has its own name, the last one by default", () => {
  const app = openApp();
  const [unnamed, first] = [play(app, 1), play(app, 2)];
  app.actions.rename(first.id, "  小明 ");
  play(app, 3);
  app.actions.rename(play(app, 4).id, "Ada");
  const names = () => profile.scores.entries().map(([, { name }]) => name);
  assert.deepEqual(names(), ["", "小明", "小明", "Ada"]);
  app.actions.rename(undefined, "Next");
  app.actions.rename(unnamed.id, "Late");
  assert.deepEqual(names(), ["Late", "小明", "小明", "Ada"]);
});

test("that nothing can be stored is said once, and stays until a result has shown", () => {
  leaveRoom(freshStorage(), 0);
  const app = openApp();
  app.actions.choose({ mode: "rush" });
  play(app, 1);
  assert.match(noticeOf(app.model), /cannot save/);
  assert.match(app.model.announcement, /New record!.*cannot save/);
  play(app, 2);
  assert.equal(noticeOf(app.model), undefined);
});
