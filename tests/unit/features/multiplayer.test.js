// Several snakes in the app: choosing them, keeping their games, and what is said and heard.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { beforeEach, test } from "node:test";
import { announce } from "../../../www/core/actions/announcements.ts";
import { arenaSize } from "../../../www/core/element/arena-size.ts";
import { familyOf } from "../../../www/core/model/index.ts";
import { tableOnBoard } from "../../../www/core/queries/board.ts";
import { standingOf } from "../../../www/core/queries/figures.ts";
import { TEXTS } from "../../../www/core/text/index.ts";
import { recordedIn } from "../../../www/engine/index.ts";
import { Game } from "../../../www/engine/published.ts";
import { gameVerdict } from "../../../www/features/multiplayer/seats.ts";
import { resultOf } from "../../../www/features/posters/result.ts";
import { tallyLine } from "../../../www/features/rooms/lines.ts";
import { profile } from "../../../www/storage/profile.ts";
import { assertHas } from "../../support/assertions.js";
import { bestWay, towardsFood } from "../../support/route.js";
import {
  cardName,
  fixChance,
  importFile,
  openApp,
  openTag,
  playMode,
  reload,
  runFor,
  stateOf,
  step,
  stopClock,
  visit,
} from "../support/app.js";
import { allShown, click, shown } from "../support/screen.js";
import { freshStorage, storedIn } from "../support/storage.js";
import { sharedText } from "../support/words.js";

let storage;
let pass;

beforeEach((t) => {
  storage = freshStorage();
  fixChance(t);
  pass = stopClock(t);
});

function playOut(app) {
  app.actions.send("start");
  while (app.model.status.game.phase === "running") {
    if (app.model.status.role === "own") app.actions.perform(bestWay(app.model.match.state()));
    step(app);
  }
  return app.model.status.game;
}

/** Plays every round, and returns the longest that the snake was. */
function playToTheEnd(app) {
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

test("the recorded duels, arenas, stages and quests end in wasm as they do natively", () => {
  const read = (name) => JSON.parse(readFileSync(`tests/fixtures/codes-${name}.json`));
  for (const { code, state } of ["company", "outings"].flatMap(read)) {
    const game = Game.load(code);
    assert.deepEqual({ ...game.state(), ...state }, game.state());
    game.free();
  }
});

test("turn steers a player's seat and refuses anything else, and a clone goes its own way", () => {
  const game = new Game({ mode: "duel", players: 2, rivals: 1, seed: 1 });
  for (const [given, option] of [
    [["north"], "direction"],
    [[], "direction"],
    [["up", 2], "seat"],
    [["up", -1], "seat"],
    [["up", "1"], "seat"],
    [["up", 0.5], "seat"],
  ]) {
    assert.throws(() => game.turn(...given), { code: "bad-option", option });
  }
  const copy = game.clone();
  assert.ok(copy.turn("up") && copy.turn("down", 1) && copy.step());
  assert.deepEqual(
    copy
      .state()
      .snakes.slice(0, 2)
      .map(({ heading }) => heading),
    ["up", "down"],
  );
  copy.free();
  assert.equal(game.state().phase, "ready");
  assert.throws(() => new Game({ mode: "duel", rivals: 4 }), { problem: "seats", min: 2, max: 4 });
});

test("a player who joins takes a rival's seat, and each mode keeps its own seats", () => {
  const app = openApp();
  const seats = () => [app.model.status.game.players, app.model.status.game.rivals];
  const after = (change) => {
    app.actions.choose(change);
    return seats();
  };
  playMode(app, "duel");
  assert.deepEqual([{ players: 2 }, { rivals: 2 }, { players: 4 }, { players: 1 }].map(after), [
    [2, 0],
    [2, 2],
    [4, 0],
    [1, 1],
  ]);
  after({ players: 2 });
  playMode(app, "arena");
  assert.deepEqual(seats(), [1, 5]);
  playMode(app, "duel");
  assert.equal(reload(app).model.status.game.players, 2);
});

test("imported seats that no game can have count as none", async () => {
  const app = openApp();
  const seats = { players: 9, rivals: 0, skill: 7, board: "3x3", wrap: false };
  await importFile(app, {
    setting: { mode: "duel", "company:duel": seats, seatKeys: ["KeyW"] },
  });
  assert.deepEqual([app.model.status.game.rivals, app.model.chosen.options.players], [1, 1]);
  assert.equal(app.model.settings.get("seatKeys").length, 16);
});

test("the front door's arena is the plain one whatever was picked, and loses no game", () => {
  const app = openApp();
  app.actions.chooseRules({ twists: ["gentle", "night"], goal: 10, seconds: 30 });
  playMode(app, "arena");
  assert.deepEqual(app.model.status.game.twists, ["night"]);
  app.actions.send("start");
  step(app);
  app.actions.playArena();
  pass(1800);
  const { phase, twists, seconds, steps } = app.model.status.game;
  assert.deepEqual([phase, twists, seconds, steps], ["running", [], 120, 0]);
  app.actions.chooseRules({ twists: ["night"], seconds: 30 });
  app.actions.play();
  assert.equal(app.model.status.game.phase, "paused");
});

test("a duel comes back after a reload, in a round or between two, and leaves no score", () => {
  let app = openApp({ mode: "duel", players: 2, seed: 1 });
  app.actions.send("start");
  step(app);
  app.actions.perform("down");
  while (cardName(app.model) !== "round") step(app);
  app = reload(app);
  assert.deepEqual([cardName(app.model), app.model.status.scoreboard.roundWinner], ["round", 1]);
  app.actions.send("start");
  step(app);
  app = reload(app);
  assert.deepEqual([cardName(app.model), app.model.status.game.stage], ["paused", 2]);
  // The arena's usual two minutes, or a duel's ninety seconds, are no limit that was picked.
  assert.equal(app.model.settings.get("seconds") ?? 0, 0);
  while (!app.model.result) playOut(app);
  assert.deepEqual([storedIn(storage, "score"), storedIn(storage, "save")], [[], []]);
});

test("arenas have a top five for each set of seats, which can be raced, and only the player's meals are heard", () => {
  const app = openApp({ mode: "arena", seed: 3, seconds: 15, skill: 1 });
  const first = playOut(app);
  const count = (entry) => app.log.filter((each) => each === entry).length;
  assert.ok(first.eaten > 0 && app.model.match.state().snakes[1].eaten > 0);
  assert.equal(count("snake-eat"), first.eaten);
  assert.ok(count("sound eat") <= first.eaten);
  const { code } = app.model.result;
  pass(900);
  app.actions.choose({ skill: 2 });
  playOut(app);
  const tables = storedIn(storage, "score").map(([id]) => /seats=[^|]*/.exec(id)[0]);
  assert.deepEqual(tables.sort(), ["seats=1+5,skill=1", "seats=1+5,skill=2"]);

  app.actions.race(code);
  assert.equal(playOut(app).score, first.score);
  assert.equal(app.model.result.race.verdict, "drawn");
});

test("turn by turn, other heads are told of, and so are a death and the way back", () => {
  const app = openApp({ mode: "arena", seed: 1, cols: 12, rows: 12 });
  app.actions.changeSettings({ turnByTurn: true });
  app.actions.perform(app.model.status.game.heading);
  assert.match(app.model.announcement, /’s head \d.*, going \w+, no shorter than you/);
  while (!app.model.status.game.cause) app.actions.perform(app.model.status.game.heading);
  assert.match(app.model.announcement, /You: (Ran into|Lost head to head|Crashed)/);
  while (app.model.status.game.cause) step(app);
  assert.match(app.model.announcement, /You: Back in play.*Facing/);
});

test("an arena's size follows the element's shape until it has begun, unless one is given", () => {
  const needs = { scale: 1, role: "own", hasPad: false, isFacing: false, ownsScreen: false };
  const sizes = [
    [390, 844],
    [640, 790],
    [1280, 720],
    [250, 420],
  ].map(([width, height]) => arenaSize({ ...needs, width, height }));
  assert.deepEqual(sizes, ["22x28", "28x28", "32x24", "16x16"]);
  const sizeAfter = ({ model, actions }, arena) => {
    actions.takeMeasures({ ...model.measures, arena });
    return `${model.status.game.cols}x${model.status.game.rows}`;
  };
  const app = openApp({ mode: "arena" });
  assert.equal(sizeAfter(app, "22x28"), "22x28");
  app.actions.send("start");
  step(app);
  assert.equal(sizeAfter(app, "32x24"), "22x28");
  assert.equal(sizeAfter(openApp({ mode: "arena", cols: 12 }), "22x28"), "12x28");
});

test("a game is held to as many rivals as the engine allows", () => {
  const app = openApp();
  playMode(app, "arena");
  app.actions.choose({ players: 0, rivals: 8 });
  const { players, rivals } = app.model.status.game;
  assert.deepEqual([players, rivals], [0, 7]);
});

test("in an arena the player is told their place, and of a draw only if they share it", () => {
  const verdict = (place) =>
    gameVerdict({
      texts: TEXTS.en,
      role: "own",
      seat: 0,
      game: { mode: "arena", phase: "over", players: 1, winner: null },
      scoreboard: { standings: [{ place }, {}, {}] },
    });
  assert.deepEqual([verdict(1), verdict(3)], [["A draw"], ["You came 3rd of 3"]]);
});

test("a gamepad that is plugged in again has its own seat, wherever the browser lists it", () => {
  const { model, actions } = openApp({ mode: "duel", players: 2 });
  actions.setGamepads(["pad"]);
  actions.seatPad(1, 0);
  for (const names of [["pad"], [undefined, "pad"]]) {
    actions.setGamepads([]);
    actions.setGamepads(names);
    assert.deepEqual([...model.gamepads.seats.values()], [1]);
  }
  actions.setGamepads(["another", "pad"]);
  assert.equal(model.gamepads.seats.get(0), 0);
});

test("an arena counts the longest that the snake was, and its scores show on any screen", () => {
  const app = openApp();
  const fit = (arena) => app.actions.takeMeasures({ ...app.model.measures, arena });
  fit("22x28");
  app.actions.playArena();
  const longest = playToTheEnd(app);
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

test("a room in which nobody has won has no line of wins, and a verdict is spoken with one mark", () => {
  const { model } = openApp();
  const line = (wins) => tallyLine(model, { you: 1, lobby: { people: [{ id: 1, wins }] } });
  assert.deepEqual([line(0), line(2)], ["", "Wins: You\xa0×2"]);
  announce(model, "You win!. Ann: 20 points");
  assert.equal(model.announcement, "You win! Ann: 20 points");
});

test("a poster has an arena's top score and a duel's rounds, and an arena in play has no verdict", () => {
  const posterOf = (mode) => {
    const app = openApp({ mode, players: 2, rivals: 0, seconds: 5, seed: 1 });
    app.actions.send("start");
    const inPlay = standingOf(app.model.texts, app.model.status.game);
    while (!app.model.result) {
      app.actions.send("start");
      step(app);
    }
    const { texts, result } = app.model;
    return { inPlay, ...resultOf({ texts, recorded: recordedIn(result.code) }) };
  };
  assertHas(posterOf("arena"), { inPlay: undefined, figure: /^\d+$/, caption: "Top score" });
  assertHas(posterOf("duel"), { inPlay: "Round 1", figure: /^\d:\d$/ });
});

test("a room's link has its players' names, however a chat has passed it on", async () => {
  const names = ["Tom & Jerry 100%", "<b>小明</b>"];
  const app = openApp({ mode: "arena", players: 2, rivals: 0, seconds: 5, seed: 1 });
  app.actions.send("start");
  while (!app.model.result) step(app);
  const { code, scoreboard } = app.model.result;
  scoreboard.cast = names.map((name) => ({ name }));
  const [words, url] = (await sharedText(app, code)).split("\n");
  const { winner } = app.model.result;
  assert.equal(words, `Tanchi Arena: ${winner === null ? "A draw" : `${names[winner]} wins`}`);
  for (const sent of [url, `${url}。快来`, url.slice(0, -1), url.replaceAll("&", "&amp;")]) {
    const { model } = visit(sent);
    assert.deepEqual(familyOf("arena").labels(model, model.status), names, sent);
  }
  const { model } = visit(url.replace(/&seat.*/, ""));
  assert.deepEqual(familyOf("arena").labels(model, model.status), ["Player 1", "Player 2"]);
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

test("a game without players is a show, which a reader can join", () => {
  const app = openTag({ mode: "duel", players: "0", rivals: "3", seconds: "5" });
  runFor(app, pass, 9000);
  assert.ok(stateOf(app).stage > 1);
  click(app, "Join in");
  assertHas(stateOf(app), { phase: "ready", players: 1, rivals: 2, seconds: 5 });
});

test("an arena says who got whom while it runs, and ends on a podium", () => {
  const app = openApp({
    mode: "arena",
    rivals: 7,
    skill: 1,
    cols: 16,
    rows: 16,
    seed: 3,
    seconds: 30,
  });
  const notices = new Set();
  for (app.actions.send("start"); app.model.status.game.phase === "running"; step(app)) {
    app.actions.perform(towardsFood(stateOf(app)));
    if (app.model.status.scoreboard.standings.some(({ cause }) => cause))
      notices.add(shown(app, ".status p"));
  }
  assert.match([...notices].join("\n"), /^[A-Z]\w+ got [A-Z]\w+/m);
  const scores = app.model.result.scoreboard.standings.map(({ score }) => score);
  assert.deepEqual(
    allShown(app, ".podium b").map(Number),
    scores.sort((a, b) => b - a).slice(0, 3),
  );
});
