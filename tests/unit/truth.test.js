// What the screen says is so.
import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { boardHint, statusLines } from "../../www/core/queries/hints.ts";
import { keyLabel } from "../../www/core/queries/keys.ts";
import { steeringNote } from "../../www/core/queries/verdicts.ts";
import { recordedIn } from "../../www/engine/index.ts";
import { localDate, profile } from "../../www/storage/profile.ts";
import { tableOf } from "../../www/storage/tables.ts";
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
import { fixture, freshStorage } from "./support/storage.js";

const said = ({ model }) =>
  [...statusLines(model, model.status), boardHint(model)].filter(Boolean).join(" / ");
const verdict = ({ model }) => resultLine(model.texts, model.result);

async function sharedWords({ actions, device }, code) {
  let words;
  device.share = async ({ text }) => {
    words = text;
    return true;
  };
  await actions.share(code);
  return words;
}

function bind({ actions }, action, code) {
  actions.openScreen("settings");
  actions.waitForKey(action);
  actions.bindKey(code);
  actions.openScreen();
}

let pass;
let sleep;
beforeEach((t) => {
  freshStorage();
  fixChance(t);
  pass = stopClock(t);
  sleep = () => t.mock.timers.setTime(Date.now() + DAY_MS);
});

test("a race is lost, drawn or won, and only a winner hears of a record", () => {
  const { code } = play(openApp({ seed: 3 }), 5);
  freshStorage();
  const app = openApp();
  const race = (meals) => {
    app.actions.race(code);
    eat(app, meals);
    crash(app);
    return [verdict(app), app.model.result.isRecord];
  };
  assert.deepEqual(race(1), ["You lost the race · You 10 · Ghost 50", false]);
  assert.deepEqual(race(7), ["You won the race! · You 70 · Ghost 50", true]);
  assert.deepEqual(race(5), ["The race is a draw · You 50 · Ghost 50", false]);
});

test("a daily board that has waited overnight is today's", () => {
  const app = openApp({ mode: "daily" });
  play(app, 1);
  app.actions.send("reset");
  sleep();
  app.actions.perform("confirm");
  const { date, phase } = app.model.status.game;
  assert.deepEqual([date, phase], ["2027-03-02", "ready"]);
  app.actions.send("start");
  eat(app);
  crash(app);
  assert.deepEqual([app.model.result.date, profile.streak()], ["2027-03-02", 2]);
});

test("a daily game counts for the day on which it began, and later shows its date", () => {
  const first = openApp({ mode: "daily" });
  eat(first);
  sleep();
  const app = reload(first);
  assert.match(said(app), /^The board of 2027-03-01/);
  crash(app);
  assert.deepEqual(
    [profile.days.entries().map(([date]) => date), profile.streak()],
    [["2027-03-01"], 1],
  );
});

test("a day needs a meal, and a day that is stored stays", () => {
  profile.commit([profile.days.write(localDate(1), { score: 0, onTime: true })]);
  assert.equal(play(openApp({ mode: "daily" }), 0).score, 0);
  assert.deepEqual([profile.days.get(localDate()), profile.streak()], [undefined, 1]);
});

test("each day has its own results, and the first release's are under their day", () => {
  freshStorage(JSON.parse(fixture("storage-1.json")));
  const app = openApp({ mode: "daily" });
  const played = [4, 2].map((meals) => {
    sleep();
    return play(app, meals);
  });
  const { entries, otherDays } = profile.scores.byDay(
    tableOf({ mode: "daily" }, false),
    localDate(),
    (code) => recordedIn(code)?.game.date,
  );
  assert.deepEqual(
    entries.map(([, { code }]) => code),
    [played[1].code],
  );
  assert.deepEqual(
    otherDays.map(([day, [, { score }]]) => [day, score]),
    [
      ["2027-03-02", played[0].score],
      ["2027-03-01", 10],
    ],
  );
});

test("a day long past keeps all its places", () => {
  const app = openApp({ mode: "daily" });
  const first = [1, 2].map((meals) => play(app, meals).id);
  for (let day = 0; day < 35; day++) {
    sleep();
    play(app, 1);
  }
  assert.ok(first.every((id) => profile.scores.get(id)?.code));
});

test("a shared game says whose it is, and has the streak only if it is the player's", async () => {
  const theirs = play(openApp({ mode: "daily" }), 2).code;
  freshStorage();
  const app = openApp({ mode: "daily" });
  const mine = play(app, 1).code;
  assert.match(await sharedWords(app, mine), /1-day streak\. Can you beat it\?$/);
  app.actions.watch(mine);
  assert.match(said(app), /^Your replay/);
  app.actions.watch(theirs);
  assert.match(said(app), /^Shared replay/);
  assert.match(await sharedWords(app, theirs), /in 0:\d\d\. A game that was shared with me$/);
});

test("the autopilot's state, its victory and its replay are told as they are", async () => {
  const app = openApp({ cols: 4, rows: 4 });
  app.actions.watchAutopilot();
  assert.match(said(app), /^The autopilot is steering/);
  app.actions.openScreen("help");
  app.actions.openScreen();
  assert.match(said(app), /^The autopilot is paused/);
  crash(app);
  assert.equal(said(app), "The autopilot has finished");
  assert.match(verdict(app), /^The autopilot won/);

  const { code } = app.model.result;
  app.actions.watch(code);
  assert.match(said(app), /The autopilot or a bot steered in this game$/);
  app.actions.send({ seek: 1e6 });
  assert.match(verdict(app), /^Won with the autopilot/);
  assert.match(
    await sharedWords(app, code),
    /points in .*\. The autopilot or a bot steered in this game$/,
  );
});

test("a game taken over from the autopilot says why it does not count", () => {
  const app = openApp({ seed: 3 });
  app.actions.watchAutopilot();
  step(app);
  app.actions.send("takeOver");
  assert.match(said(app), /does not count/);
  app.actions.send("start");
  eat(app);
  crash(app);
  assert.match(steeringNote(app.model.texts, app.model.result), /does not count/);
  assert.equal(app.model.best.score, 0);
});

test("a hint names only what works at that moment", () => {
  const app = openApp();
  const hints = () =>
    [
      () => app.actions.setFocus("board"),
      () => Object.assign(app.device, { isTouch: true }),
      () => Object.assign(app.device, { isTouch: false }),
    ]
      .map((change) => {
        change();
        return said(app);
      })
      .slice(0, 2);
  app.actions.setFocus("outside");
  assert.equal(said(app), "Click the board to start");
  assert.deepEqual(hints(), ["Press an arrow key to start", "Tap the board to start"]);
  app.actions.send("start");
  assert.deepEqual(hints(), ["Arrows steer · P pauses · B boosts", "Swipe anywhere to turn"]);
  app.actions.send("stop");
  assert.deepEqual(hints(), ["Press Space to resume", "Tap the board to resume"]);
  app.actions.setFocus("button");
  assert.equal(said(app), "Press P to resume");
});

test("hints follow the bindings", () => {
  const app = openApp();
  bind(app, "boost", "Space");
  bind(app, "pause", "BracketRight");
  app.actions.send("start");
  assert.equal(said(app), "Arrows steer · ] pauses · Space boosts");
  crash(app);
  pass(500);
  assert.equal(said(app), "Press Enter for a new game");
});

test("a key is named as the keyboard labels it", () => {
  const app = openApp();
  app.device.typedBy = (code) => ({ KeyW: "z" })[code];
  app.actions.learnKey("KeyQ", "a");
  const labels = ["KeyW", "KeyQ", "KeyS", "Numpad8"].map((code) => keyLabel(app.model, code));
  assert.deepEqual(labels, ["Z", "A", "S", "Num 8"]);
  assert.equal(keyLabel(reload(app).model, "KeyQ"), "A");
});

test("switching on turn-by-turn play tells the position before the first move", () => {
  const { actions, model } = openApp({ seed: 3 });
  actions.openScreen("settings");
  actions.changeSettings({ turnByTurn: true });
  actions.openScreen();
  assert.match(model.announcement, /^Food .*Facing right\s?$/);
});
