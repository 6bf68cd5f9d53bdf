import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { explain } from "../../../www/core/queries/faults.ts";
import { TEXTS } from "../../../www/core/text/index.ts";
import { MOST_ENDLESS_RIVALS, offered, recordedIn } from "../../../www/engine/index.ts";
import { wordsFor } from "../../../www/features/endless/words.ts";
import { readCode, writeCode } from "../../../www/storage/moving/code.ts";
import { holdingsOf } from "../../../www/storage/moving/packing.ts";
import { profile } from "../../../www/storage/profile.ts";
import { assertHas } from "../../support/assertions.js";
import {
  openApp,
  openTag,
  playMode,
  reload,
  runFor,
  stateOf,
  stopClock,
  visit,
} from "../support/app.js";
import { click, shown } from "../support/screen.js";
import { freshStorage } from "../support/storage.js";

const ALONE = { mode: "endless", rivals: 0, seed: 3 };
const TABLE = "endless,,,,,,,false,seats=+0,skill=2";

let pass;

beforeEach((t) => {
  freshStorage();
  pass = stopClock(t);
});

/** Straight on into the edge, and until keys count again. */
function finish(app) {
  app.actions.send("start");
  while (app.model.status.isTicking) runFor(app, pass, 1000);
  pass(1000);
  return app.model.result;
}

test("it is the first choice behind the Battle door, and two minutes are one press away", () => {
  const app = openApp();
  app.actions.openScreen("battle");
  click(app, "2 min, with respawns");
  click(app, "Play");
  assertHas(stateOf(app), { mode: "endless", seconds: 120, rivals: 24, phase: "ready" });
  assertHas(stateOf(reload(app)), { mode: "endless", seconds: 120 });
});

test("its choices and the grid's leave each other alone", () => {
  const app = openApp();
  app.actions.choose({ mode: "classic", seconds: 30, twists: ["ice"] });
  app.actions.choose({ mode: "endless", rivals: 0, skill: 3 });
  assertHas(stateOf(reload(app)), { seconds: null, twists: [], rivals: 0, skill: 3 });
  const page = openApp({ mode: "endless", rivals: 40, seconds: 120 });
  playMode(page, "arena");
  assertHas(stateOf(page), { mode: "arena", rivals: 5, skill: 2, seconds: 30 });
});

test("Master is for the grid, and choosing it there leaves the field as it was", () => {
  const app = openApp();
  app.actions.choose({ mode: "duel", skill: 4 });
  assertHas(stateOf(reload(app)), { mode: "duel", skill: 4 });
  app.actions.choose({ mode: "endless" });
  assertHas(stateOf(reload(app)), { mode: "endless", skill: 2 });
  assert.deepEqual(offered({ mode: "endless" }, "skill"), [1, 2, 3]);
  assert.deepEqual(offered({ mode: "arena" }, "skill"), [1, 2, 3, 4]);
});

test("a game survives a reload to the very step", () => {
  const app = openApp({ mode: "endless", seed: 3 });
  app.actions.perform("left");
  runFor(app, pass, 1500);
  const [before, again] = [stateOf(app), reload(app)];
  assert.deepEqual(stateOf(again), { ...before, phase: "paused" });
  again.actions.send("reset");
  assertHas(stateOf(again), { seed: 3, steps: 0 });
});

test("a result has its figures, enters a top five of its own, and goes in a moving code", () => {
  const app = openApp(ALONE);
  const { score, code } = finish(app);
  assert.match(
    shown(app, ".card"),
    new RegExp(`Ran into the edge.*Length ?${score}.*Kills ?0.*Best place ?1.*Time ?0:\\d\\d`),
  );
  assertHas(profile.scores.topFive(TABLE)[0][1], { score, code });
  assert.deepEqual(profile.saves.entries(), []);
  const moved = readCode(writeCode(holdingsOf(profile)));
  assert.deepEqual(
    moved.score.map(([id, best]) => [id.split("|")[0], best.score]),
    [[TABLE, score]],
  );
});

test("a shared link is short, and a friend races its field", async () => {
  const app = openApp(ALONE);
  const { score, code } = finish(app);
  await app.actions.share(code);
  const { url, words } = app.model.screen;
  assert.ok(code.length > 10_000 && url.length < 100, url);
  assert.match(words, new RegExp(`length ${score} in`));

  freshStorage();
  const friend = visit(new URL(url).hash);
  assert.match(shown(friend, ".card"), new RegExp(`Length ${score}`));
  assert.doesNotMatch(shown(friend, ".card"), /Watch|replay/);
  assert.match(shown(friend, ".top-ten"), /Player/);
  click(friend, /^Race it/);
  const result = finish(friend);
  assertHas(result, { seed: 3, score });
  assert.equal(result.race.verdict, "drawn");
  friend.actions.openScreen({ name: "friends", start: recordedIn(result.code).start });
  assert.match(shown(friend, ".sheet"), /cannot be checked/);
  assert.doesNotMatch(shown(friend, ".sheet"), /proves/);
  const kept = profile.runs.entries().map(([, run]) => run.code);
  assert.ok(kept.length && kept.every((each) => each === recordedIn(each).brief));
});

test("a page hears of the game, and an event's lists are the state's", () => {
  const app = openApp(ALONE);
  const heard = new Set();
  app.onEvent = ({ name, detail }) => {
    heard.add(name);
    assert.deepEqual({ ...detail }, { ...stateOf(app), role: "own" });
  };
  finish(app);
  assert.deepEqual([...heard].sort(), ["snake-change", "snake-eat", "snake-end", "snake-start"]);
});

test("the autopilot's game is neither saved nor ranked, and the player can take it over", () => {
  const app = openTag({ mode: "endless", rivals: "0", autopilot: "" });
  runFor(app, pass, 5000);
  assert.deepEqual([app.model.status.role, profile.saves.entries()], ["autopilot", []]);
  app.actions.perform("up");
  assertHas(finish(app), { assisted: true, role: "own" });
  assert.deepEqual(profile.scores.topFive(TABLE), []);
});

test("a wrong attribute is named with the field's own limits", () => {
  const { model } = openTag({ mode: "endless", rivals: "41" });
  assert.match(explain(model.texts, model.fault, "41"), /“rivals” cannot be “41”.* from 0 to 40/);
});

test("every rival has a name of its own in each language", () => {
  for (const texts of Object.values(TEXTS))
    assert.equal(new Set(wordsFor(texts).names).size, MOST_ENDLESS_RIVALS);
});
