import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { familyOf } from "../../../www/core/model/index.ts";
import { tableOnBoard } from "../../../www/core/queries/board.ts";
import { statusLines } from "../../../www/core/queries/hints.ts";
import { describeTable } from "../../../www/core/queries/rule-names.ts";
import { TEXTS } from "../../../www/core/text/index.ts";
import { Game, STAGES, STAGES_A_CHAPTER } from "../../../www/engine/index.ts";
import { isOpen, nextStage, stageToPlay, starsOf } from "../../../www/features/journey/progress.ts";
import { wordsFor } from "../../../www/features/journey/words.ts";
import { profile } from "../../../www/storage/profile.ts";
import { assertHas } from "../../support/assertions.js";
import { fixture } from "../../support/fixtures.js";
import {
  crash,
  eat,
  fixChance,
  importFile,
  openApp,
  playMode,
  reload,
  stateOf,
  step,
  stopClock,
} from "../support/app.js";
import { click, shown } from "../support/screen.js";
import { clear } from "../support/stages.js";
import { exportText, freshStorage } from "../support/storage.js";

let pass;

beforeEach((t) => {
  freshStorage();
  fixChance(t);
  pass = stopClock(t);
});

const onBoard = ({ model: { status } }) => `${status.game.stage} ${status.game.phase}`;

function setOut(stage) {
  const app = openApp();
  app.actions.playStage(stage);
  return app;
}

test("every stage has a name and a tip in each language, and every chapter a name", () => {
  for (const journey of Object.values(TEXTS).map(wordsFor)) {
    assert.equal(new Set(journey.stages.flat().filter(Boolean)).size, 2 * STAGES);
    assert.equal(journey.chapters.length * STAGES_A_CHAPTER, STAGES);
  }
});

test("a stage that does not exist is a bad option, in the engine and in a page", () => {
  for (const stage of [0, 41, 1.5, "1", null]) {
    const refusal = { code: "bad-option", option: "stage", min: 1, max: 40 };
    assert.throws(() => new Game({ mode: "journey", stage }), refusal);
  }
  assert.equal(openApp({ mode: "journey", stage: 41 }).model.fault.option, "stage");
  assert.equal(openApp({ mode: "classic", stage: 41 }).model.fault, undefined);
});

test("a slow win has fewer stars, and a worse try never takes any away", () => {
  const app = setOut();
  assert.deepEqual([isOpen(app.model, 1), isOpen(app.model, 2)], [true, false]);
  const stars = [100, 0, 100].map((dawdle) => {
    app.actions.send("reset");
    return [clear(app, { dawdle }).rating.stars, starsOf(app.model, 1)];
  });
  assert.deepEqual(stars.join(" "), "2,2 3,3 2,3");
  assert.deepEqual(
    [isOpen(app.model, 2), isOpen(app.model, 3), stageToPlay(app.model)],
    [true, false, 2],
  );
});

test("after a win Enter and a reload go on, and a retry stays", () => {
  let app = setOut();
  clear(app);
  app.actions.perform("confirm");
  assert.equal(onBoard(app), "1 won", "a late key must not skip the result");
  pass(600);
  assert.match(statusLines(app.model, app.model.status).join(), /for the next stage/);
  app.actions.changeSettings({ theme: "dark" });
  app.actions.send("playOn");
  assert.equal(onBoard(app), "1 running");
  clear(app);
  app = reload(app);
  assert.equal(onBoard(app), "2 ready");
  clear(app);
  pass(600);
  app.actions.perform("confirm");
  assert.equal(onBoard(app), "3 ready");
  assert.match(
    app.model.announcement,
    /^Stage 3 · Four gardens. Eat \d+, then exit. For a star each: Finish in 0:\d\d. Cross the edge/,
  );
});

test("a loss enters no table and opens nothing, and a skip opens the next stage only", () => {
  const app = setOut(5);
  crash(app);
  assert.deepEqual(
    [app.model.result.eaten > 0, profile.scores.topFive(tableOnBoard(app.model))],
    [true, []],
  );
  assert.deepEqual([starsOf(app.model, 5), isOpen(app.model, 6)], [undefined, false]);
  app.actions.skipStage(5);
  assert.deepEqual(
    [onBoard(app), starsOf(app.model, 5), isOpen(app.model, 6), isOpen(app.model, 7)],
    ["6 ready", 0, true, false],
  );
  app.actions.playStage(5);
  assert.equal(clear(app).rating.stars, 2);
  app.actions.skipStage(5);
  assert.equal(starsOf(app.model, 5), 2);
});

test("each stage keeps its own unfinished game, through a change of mode and a reload", () => {
  let app = setOut(2);
  clear(app, { until: 3 });
  app.actions.playStage(1);
  clear(app, { until: 2 });
  playMode(app, "rush");
  app = reload(app);
  app.actions.playStage(2);
  assert.deepEqual([onBoard(app), app.model.status.game.eaten], ["2 paused", 3]);
  app = reload(app);
  assert.equal(clear(app).rating.stars, 3);
  assert.deepEqual([starsOf(app.model, 1), starsOf(app.model, 2)], [undefined, 3]);
});

test("a page's stage is not the reader's place, and a page without one goes on from there", async () => {
  const post = openApp({ mode: "journey", stage: 30 });
  clear(post);
  assert.equal(onBoard(reload(post)), "30 ready");
  assert.equal(onBoard(openApp({ mode: "journey" })), "1 ready");
  await importFile(post, { stage: { 1: { stars: 1 }, 2: { stars: 0 } } });
  assert.equal(onBoard(openApp({ mode: "journey" })), "3 ready");
});

test("a friend's link leads into the journey at its own stage, and a race there earns stars", () => {
  const { code } = clear(setOut(3));
  freshStorage();
  const app = openApp();
  app.actions.race(code);
  assert.deepEqual(
    [stageToPlay(app.model, 3), clear(app).race.verdict, starsOf(app.model, 3)],
    [3, "drawn", 3],
  );
  assert.deepEqual([stageToPlay(app.model, 3), stageToPlay(app.model)], [4, 1]);
  pass(600);
  app.actions.perform("confirm");
  assert.deepEqual([onBoard(app), app.model.status.race], ["4 ready", null]);
});

test("the autopilot, a bot, a replay and a game taken over earn nothing", () => {
  const app = setOut();
  const { actions, model } = app;
  const toTheEnd = () => {
    while (model.status.game.phase === "running") step(app);
    assert.equal(model.status.game.phase, "won");
  };
  actions.watchAutopilot();
  toTheEnd();
  actions.watch(model.result.code);
  toTheEnd();
  actions.watchAutopilot();
  step(app);
  actions.send("takeOver");
  assert.equal(clear(app).assisted, true);
  assert.equal(nextStage(model), undefined);
  actions.playStage(5);
  actions.setBot(() => undefined);
  crash(app);
  assert.deepEqual([starsOf(app.model, 1), profile.totals().games], [undefined, 0]);
  actions.setBot(undefined);
  playMode({ actions }, "classic");
  eat(app);
  crash(app);
  assert.equal(profile.totals().games, 1);
});

test("a retry is one press, by key or by button, and a lost stage can be skipped", () => {
  const app = openApp({ mode: "journey", stage: 5 });
  const lose = () => {
    crash(app);
    pass(500);
  };
  lose();
  click(app, "Try again");
  assertHas(stateOf(app), { stage: 5, phase: "running", steps: 0 });
  lose();
  app.actions.perform("confirm");
  assertHas(stateOf(app), { stage: 5, phase: "ready" });
  lose();
  click(app, "Skip");
  app.actions.perform("up");
  assertHas(stateOf(app), { stage: 6, phase: "running" });
  app.actions.perform("pause");
  click(app, "Menu", /^Journey/, "Skip");
  assertHas(stateOf(app), { stage: 7, phase: "ready" });
});

test("three stages in a row come through a reload, an export and an import", async () => {
  let app = openApp();
  app.actions.choose({ mode: "journey" });
  for (const stage of [1, 2, 3]) {
    if (stage > 1) click(app, "Next stage");
    assertHas(stateOf(app), { mode: "journey", stage, phase: "ready" });
    clear(app);
    pass(600);
    assert.match(shown(app, ".card h2"), new RegExp(`Stage ${stage} cleared!`));
  }
  assertHas(stateOf(reload(app)), { mode: "journey", stage: 4 });

  const file = JSON.parse(await exportText());
  freshStorage();
  app = openApp();
  await importFile(app, file);
  assert.deepEqual(
    [1, 2, 3].map((stage) => profile.stages.get(`${stage}`).stars),
    [3, 3, 3],
  );
  click(app, "Menu", "Top five", "Achievements");
  assert.match(shown(app, ".sheet .figures"), /Games ?3 ?Eaten ?45/);
});

test("a boss has a name by its head, and beating it leads to the map and at last to the ending", () => {
  const app = setOut(8);
  const { status } = app.model;
  const labels = (role) => familyOf("journey").labels(app.model, { ...status, role });
  assert.deepEqual(labels("own"), ["You", "Baron Gobble"]);
  assert.deepEqual(
    ["replay", "autopilot", "bot"].map((role) => labels(role)[0]),
    ["Player", "Autopilot", "Bot"],
  );
  assert.deepEqual([status.scoreboard, status.canBoost, status.canRestart], [null, false, true]);
  clear(app);
  pass(1000);
  assert.match(shown(app, ".card h2"), /Baron Gobble is beaten!/);
  click(app, "Travel on");
  assert.match(shown(app, ".sheet .bottom"), /Stage 9/);

  app.actions.playStage(STAGES);
  clear(app);
  pass(1000);
  click(app, "The ending");
  assert.match(shown(app, ".sheet"), /coughs up the moon/);
});

test("a boss's trick is told before the start, also beside the rules of twists, and in a pause", () => {
  const app = setOut(16);
  app.model.measures = { ...app.model.measures, rules: 3 };
  assert.ok(app.model.newTwists.length);
  assert.deepEqual(statusLines(app.model, app.model.status), [
    "Captain Hermit",
    "Trap it 4 times · ★ Make it hit you twice",
    "It sheds as it eats. Cut across its nose!",
  ]);
  assert.equal(shown(app, ".meter"), "Beaten 0/4");
  for (const [stage, reminder] of [
    [16, /Paused.*Shells/],
    [4, /Paused.*First to \d+.*Be the first to each pear/s],
  ]) {
    app.actions.playStage(stage);
    app.actions.send("start");
    step(app);
    app.actions.send("stop");
    assert.match(shown(app, ".card"), reminder);
  }
});

test("a stage that is won by outliving ranks by its time", () => {
  const app = setOut(12);
  const { goal, elapsedMs, id } = clear(app);
  const [[entryId, { run, ms }]] = profile.scores.topFive(tableOnBoard(app.model));
  assert.deepEqual([goal, entryId, run.isWon, ms], [null, id, true, elapsedMs]);
});

test("stars and times from before a stage was redrawn are kept, and its old code still wins them", async () => {
  const { code } = JSON.parse(fixture("codes-outings.json")).find(
    ({ state }) => state.mode === "journey" && state.phase === "won",
  );
  const app = openApp();
  app.actions.race(code);
  const { stage } = app.model.status.game;
  const oldTable = tableOnBoard(app.model);
  const { rating } = clear(app);
  assert.deepEqual([rating.feat, starsOf(app.model, stage)], [null, rating.stars]);

  await importFile(app, { stage: { [stage]: { stars: 3 } } });
  app.actions.playStage(stage);
  const newTable = tableOnBoard(app.model);
  assert.equal(profile.scores.topFive(newTable).length, 0);
  clear(app);
  assert.deepEqual(
    [oldTable, newTable].map((it) => profile.scores.topFive(it).length),
    [1, 1],
  );
  assert.deepEqual(
    [oldTable, newTable].map((it) => describeTable(TEXTS.en, it).includes("old board")),
    [true, false],
  );
  assert.equal(starsOf(app.model, stage), 3);
});
