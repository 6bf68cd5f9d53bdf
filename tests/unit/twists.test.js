import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { CUES } from "../../www/core/audio/cues.ts";
import { beepsOf, notesOf } from "../../www/core/audio/effects.ts";
import { explainedTwists } from "../../www/core/queries/board.ts";
import { statusLines } from "../../www/core/queries/hints.ts";
import { TEXTS } from "../../www/core/text/index.ts";
import { TWISTS } from "../../www/engine/index.ts";
import { wordsFor } from "../../www/features/twists/words.ts";
import {
  crash,
  eat,
  fixChance,
  openApp,
  play,
  playMode,
  reload,
  step,
  stopClock,
} from "./support/app.js";
import { fixture, freshStorage, record, storedIn } from "./support/storage.js";

let storage;

beforeEach((t) => {
  storage = freshStorage();
  fixChance(t);
});

const onBoard = ({ model }) => model.status.game.twists;

test("twists combine, a conflict is settled by the later, and the choice outlasts a reload", () => {
  const app = openApp();
  app.actions.openScreen("twists");
  for (const twist of ["night", "flying", "ice", "shy"]) app.actions.pickTwist(twist);
  assert.deepEqual(app.model.screen.pick, { added: "shy", replaced: ["flying"] });
  app.actions.pickTwist("ice");
  assert.deepEqual([onBoard(app), onBoard(reload(app))], Array(2).fill(["shy", "night"]));
});

test("the daily game has no twists, and they are still there after it", () => {
  const app = openApp();
  app.actions.chooseRules({ twists: ["ice"], goal: 10 });
  playMode(app, "daily");
  assert.deepEqual(
    [onBoard(app), app.model.status.game.goal, app.model.chosen.twists],
    [[], null, []],
  );
  playMode(app, "rush");
  assert.deepEqual([onBoard(app), app.model.status.game.goal], [["ice"], 10]);
  playMode(app, "daily");
  app.actions.pickTwist("night");
  assert.deepEqual([app.model.status.game.mode, onBoard(app)], ["classic", ["night"]]);
});

test("a game left for other twists is kept, and brings its own back with it", () => {
  const app = openApp();
  const { model, actions } = app;
  actions.pickTwist("walls");
  eat(app, 2);
  actions.send("stop");
  const left = model.match.state();
  const saved = { id: model.held.id, save: model.held.save };
  actions.surprise();
  assert.ok(onBoard(app).length > 1 && !onBoard(app).includes("walls"));
  actions.resume(saved);
  assert.deepEqual([model.match.state(), model.chosen.twists], [left, ["walls"]]);
  assert.deepEqual(reload(app).model.match.state(), left);
});

test("a page's twists are not stored, and a reader's do not change a page's own game", () => {
  openApp({ twists: ["ice"] }).actions.pickTwist("night");
  assert.deepEqual(storedIn(storage, "setting"), []);
  openApp().actions.chooseRules({ twists: ["mines"], seconds: 30 });
  const { game } = openApp({ seed: 7 }).model.status;
  assert.deepEqual([game.twists, game.seconds], [[], null]);
});

test("whatever is stored as twists, there is a game", () => {
  for (const [stored, twists] of [
    [["lava", "ice"], ["ice"]],
    [["keys", "crates"], ["crates"]],
    [[null], []],
    ["ice", []],
  ]) {
    freshStorage({ "tanchi:setting:twists": record(stored), "tanchi:setting:goal": record(-1) });
    assert.deepEqual(onBoard(openApp()), twists);
  }
});

test("a rule shows through the first game with its twist, and those with no room wait", () => {
  const app = openApp({ seed: 3, twists: ["bonus", "walls", "night"] });
  const { model, actions } = app;
  actions.takeMeasures({ ...model.measures, rules: 2 });
  actions.send("reset");
  eat(app);
  assert.deepEqual(explainedTwists(model), ["bonus", "walls"]);
  crash(app);
  actions.send("reset");
  assert.deepEqual(explainedTwists(model), ["night"]);
  crash(app);
  const later = reload(app).model;
  assert.deepEqual(explainedTwists(later), []);
  assert.deepEqual(statusLines(later, later.status), ["Bonus + Walls + Night"]);
});

test("the game for children is the slowest, and no way of playing loses it", () => {
  const app = openApp();
  const { model, actions } = app;
  actions.chooseRules({ twists: ["hunger"], seconds: 30 });
  playMode({ actions }, "rush");
  actions.playForKids();
  const { mode, level, twists, seconds } = model.status.game;
  assert.deepEqual([mode, level, twists, seconds], ["classic", 1, ["gentle"], null]);
  actions.send("start");
  for (let second = 0; second < 600; second++) {
    actions.perform(["up", "left", "down", "right"][Math.floor(Math.random() * 4)]);
    step(app);
  }
  assert.equal(model.status.game.phase, "running");
  actions.leaveKids();
  for (const { game } of [model.status, openApp().model.status]) {
    assert.deepEqual([game.mode, game.twists, game.steps], ["rush", ["hunger"], 0]);
  }
});

test("where an earlier release has stored that game as the player's own, its button leads to the usual one", () => {
  const { model, actions } = openApp();
  actions.choose({ level: 1 });
  actions.chooseRules({ twists: ["gentle"] });
  actions.leaveKids();
  assert.deepEqual([model.status.game.level, model.status.game.twists], [5, []]);
});

test("each thing that happens has a sound of its own in both voices, and words in both languages", () => {
  for (const voice of [notesOf, beepsOf]) {
    const sounds = Object.keys(CUES).map((cue) => JSON.stringify(voice({ name: "cue", cue })));
    assert.equal(new Set(sounds).size, sounds.length);
  }
  for (const { twists } of Object.values(TEXTS).map(wordsFor)) {
    assert.deepEqual(Object.keys(twists), TWISTS);
    const cues = Object.values(twists).flatMap((entry) => Object.entries(entry.cues));
    assert.equal(new Set(cues.map(([, sentence]) => sentence)).size, cues.length);
    assert.ok(cues.every(([cue]) => cue in CUES));
  }
});

/** Plays a golden game's keys turn by turn, and returns what was said. */
function playGolden(app, { keys }) {
  const said = [];
  const { model, actions } = app;
  let way = model.status.game.heading;
  for (const word of keys.split(" ")) {
    if (word.startsWith("Arrow")) way = word.slice("Arrow".length).toLowerCase();
    for (let count = Number(word) || 0; count > 0; count--) {
      actions.perform(way);
      said.push(model.announcement);
    }
  }
  return said.join("\n");
}

const SAID = {
  flying: /It flies (left|right) and (up|down)/,
  shy: /The food hopped away/,
  magnet: /The food slid closer/,
  bonus: /A beetle has come.*Beetle \d+ \w+.*steps left/,
  shells: /Its open side faces/,
  keys: /Key \d+ .*Chest unlocked/s,
  crates: /Crate \d+ .*Mark \d+ .*Crate opened/s,
  poison: /Toadstool \d+ /,
  walls: /A rock has risen/,
  portals: /Portal \d+ .*Through the portal/s,
  mines: /A mine has been laid.*Mine \d+ /s,
  arrows: /Arrow \d+ .*pointing/,
  ice: /Ice \d+ .*On ice.*The next step goes/s,
  night: /The light reaches \d+ cells/,
  flip: /Head and tail have swapped/,
  gaps: /Through a gap/,
  mirror: /Both snakes grow/,
  moult: /Skin shed/,
  hunger: /Eat within \d+ steps/,
  gentle: /Blocked, so choose another way/,
};

for (const [twist, words] of Object.entries(SAID)) {
  test(`${twist} is heard, and announced in turn-by-turn play`, () => {
    const golden = JSON.parse(fixture("golden-twists.json")).find(
      ({ options }) => `${options.twists}` === twist,
    );
    const app = openApp(golden.options);
    app.actions.openScreen("settings");
    app.actions.changeSettings({ turnByTurn: true });
    app.actions.openScreen();
    assert.ok(app.model.announcement.includes(wordsFor(app.model).twists[twist].rule));
    const said = playGolden(app, golden);
    assert.match(said, words);
    assert.doesNotMatch(said, /undefined|null|false/);
    assert.ok(app.log.includes("sound cue"));
  });
}

test("in a race, the autopilot runs the same game against the same ghost", (t) => {
  stopClock(t);
  const app = openApp();
  const { model, actions } = app;
  actions.pickTwist("walls");
  const { code, seed } = play(app, 2);
  actions.pickTwist("ice");
  actions.race(code);
  actions.openScreen("modes");
  actions.watchAutopilot();
  const { role, game, recorded } = model.status;
  assert.deepEqual(
    [role, game.seed, game.twists, recorded.seed],
    ["autopilot", seed, ["walls"], seed],
  );
  while (model.status.game.eaten < 3) step(app);
  assert.equal(model.status.race.gap, 10);
});
