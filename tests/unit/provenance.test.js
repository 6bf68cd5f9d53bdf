// The facts that go with a game: turn by turn, the name, the title, the day and the rival.

import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { hasLeftLink, raceCode, tableOnBoard } from "../../www/core/queries/board.ts";
import { taskLine } from "../../www/core/queries/challenges.ts";
import { statusLines } from "../../www/core/queries/hints.ts";
import { recordedIn } from "../../www/engine/index.ts";
import { hasAchievement } from "../../www/features/achievements/earnings.ts";
import { particulars } from "../../www/features/replays/captions.ts";
import { profile } from "../../www/storage/profile.ts";
import { bestWay, towardsFood } from "../browser/support/player.js";
import {
  crash,
  DAY_MS,
  eat,
  fixChance,
  openApp,
  play,
  reload,
  resultLine,
  step,
  stopClock,
} from "./support/app.js";
import { clear } from "./support/stages.js";
import { freshStorage } from "./support/storage.js";

let pass;

beforeEach((t) => {
  freshStorage();
  fixChance(t);
  pass = stopClock(t);
});

function playByTurns({ model, actions }, meals) {
  actions.changeSettings({ turnByTurn: true });
  while (model.status.game.eaten < meals) actions.perform(towardsFood(model.match.state()));
  while (model.status.game.phase !== "over") actions.perform(model.status.game.heading);
  actions.changeSettings({ turnByTurn: false });
  pass(600);
  return model.result;
}

async function sharedText({ actions, model }, code) {
  await actions.share(code);
  return model.screen.text;
}

test("a challenge that is taken turn by turn is marked, and is neither won nor lost", async () => {
  const { code } = play(openApp({ level: 9, seed: 1 }), 1);
  const app = openApp({}, { challenge: code });
  const result = playByTurns(app, 3);
  assert.match(resultLine(app.model.texts, result), /^Finished, and not ranked .* Turn by turn$/);
  assert.match(await sharedText(app, result.code), /30 points \(Turn by turn\).*not ranked/);
  assert.equal(hasAchievement(app.model, "ghost"), false);
});

test("a game that was played turn by turn says so wherever it goes", async () => {
  const app = openApp({ seed: 1 });
  const result = playByTurns(app, 1);
  const places = [
    await sharedText(app, result.code),
    particulars(app.model.texts, recordedIn(result.code)),
  ];
  places.push(
    app.model.screen.picture.file.details,
    taskLine(openApp({}, { challenge: result.code }).model),
  );
  for (const open of [app.actions.watch, app.actions.race]) {
    open(result.code);
    places.push(statusLines(app.model, app.model.status).join());
  }
  for (const place of places) assert.match(place, /Turn by turn/);
});

test("a daily game that is played turn by turn counts for the streak, and is not the day's best", () => {
  const app = openApp({ mode: "daily" });
  playByTurns(app, 3);
  app.actions.send("reset");
  assert.deepEqual([profile.streak(), app.model.best.score], [1, 0]);
});

test("yesterday's unfinished quest says its day, and gives way to today's", (t) => {
  const first = openApp();
  first.actions.playQuest();
  clear(first, { until: 1 });
  first.actions.send("stop");
  t.mock.timers.setTime(Date.now() + DAY_MS);
  const app = reload(first);
  app.actions.renew();
  assert.equal(app.model.status.game.date, "2027-03-02");
  assert.doesNotMatch(resultLine(app.model.texts, clear(app)), /The board of/);
  assert.equal(profile.streak(), 1);
  app.actions.resume(app.model.dropped);
  crash(app);
  assert.match(resultLine(app.model.texts, app.model.result), /The board of 2027-03-01/);
  pass(600);
  app.actions.send("playOn");
  assert.deepEqual(
    [app.model.status.game.date, app.model.status.game.phase],
    ["2027-03-02", "ready"],
  );
});

test("the name and the title travel with a game that is in no top five", async () => {
  const app = openApp({ seed: 1 }, { label: "Pond" });
  app.actions.followAttribute("label");
  app.actions.rename(undefined, "Ann");
  for (const _ of [1, 2, 3, 4, 5]) play(app, 2);
  const { code, id } = play(app, 1);
  assert.equal(id, undefined);
  assert.match(await sharedText(app, code), /“Pond”.*\n.*#replay=Ann:/);
  await app.actions.shareAsChallenge();
  assert.deepEqual(JSON.parse(app.model.screen.text), { code, sender: "Ann", label: "Pond" });
  const other = play(openApp({ mode: "rush" }), 1).code;
  assert.doesNotMatch(await sharedText(app, other), /Pond/);
});

test("after watching one's own try, Race it races the friend again", () => {
  const friend = play(openApp({ seed: 5 }), 2).code;
  freshStorage();
  const app = openApp({}, { replay: friend });
  const { model, actions } = app;
  actions.race(raceCode(model));
  eat(app);
  crash(app);
  actions.watch(model.result.code);
  assert.deepEqual([raceCode(model), hasLeftLink(model)], [friend, false]);
  actions.returnToPlay();
  assert.deepEqual([model.code, model.status.recorded.score], [friend, 20]);
});

function playOut(app) {
  let longest = 0;
  while (!["over", "won"].includes(app.model.status.game.phase)) {
    app.actions.send("start");
    const state = app.model.match.state();
    longest = Math.max(longest, state.snake.length);
    if (state.mode === "arena" && state.msLeft > 9000) app.actions.perform(bestWay(state));
    step(app);
  }
  return longest;
}

test("an arena counts the longest that the snake was, and its scores show on any screen", () => {
  const app = openApp();
  const fit = (arena) => app.actions.takeMeasures({ ...app.model.measures, arena });
  fit("22x28");
  app.actions.playArena();
  const longest = playOut(app);
  assert.ok(app.model.result.length < longest);
  assert.equal(profile.totals().longest, longest);
  const { score } = app.model.result;
  fit("18x22");
  app.actions.send("reset");
  assert.deepEqual(
    [
      app.model.status.game.rows,
      app.model.best.score,
      profile.scores.topFive(tableOnBoard(app.model)).length,
    ],
    [22, score, 1],
  );
});

test("a duel of two people is a game in the totals, and nobody's win", () => {
  const app = openApp({ mode: "duel", players: 2, seed: 1 });
  while (app.model.status.game.phase !== "won") {
    app.actions.send("start");
    app.actions.perform("up");
    if (app.model.status.game.steps % 2) app.actions.perform("left");
    step(app);
    pass(1000);
  }
  assert.deepEqual([profile.totals().games, profile.totals("duel").wins], [1, 0]);
});
