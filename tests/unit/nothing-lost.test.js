// Random days in a player's life, with a check after each action that nothing has been lost.
// TANCHI_LIVES=5000 tries more seeds.
import assert from "node:assert/strict";
import { test } from "node:test";
import { MOST_CHARACTERS } from "../../www/storage/plan.ts";
import { towardsFood } from "../browser/support/player.js";
import { DAY_MS, fixChance, importFile, step, stopClock } from "./support/app.js";
import { fixture, freshStorage, leaveRoom, lengthOf, record, storedIn } from "./support/storage.js";
import { openTab } from "./support/tabs.js";

const LIVES = Number(process.env.TANCHI_LIVES ?? 30);
const ACTIONS_IN_A_LIFE = 150;
const [{ code: FRIENDS_CODE }] = JSON.parse(fixture("codes.json"));

const pick = (list) => list[Math.floor(Math.random() * list.length)];
const hasEnded = ({ phase }) => phase === "over" || phase === "won";

/** The code of the player's own unfinished game on a tab's board, if it has one. */
function onBoard({ model: { status, match } }) {
  const isUnfinished = status.role === "own" && status.game.steps && !hasEnded(status.game);
  return isUnfinished ? match.save() : undefined;
}

/** One browser, and what the test knows of its games without asking the app. */
class Life {
  tabs = [];
  files = [JSON.parse(fixture("export-1.json"))];
  /** For the code of each position, the codes of those that were played on from it. */
  #sequels = new Map();
  /** The games that the present action has finished or dropped. */
  givenUp = new Set();

  constructor(storage, clock) {
    Object.assign(this, { storage, clock });
    this.open();
  }

  open(place = this.tabs.length) {
    const tab = openTab();
    tab.told = new Set();
    tab.onPresent = () => {
      const { warnings, dataNote } = tab.model;
      tab.told.add(warnings.showing);
      if (dataNote?.isRefused) tab.told.add("refused");
      if (dataNote?.saves) tab.told.add("saves");
    };
    this.tabs[place] = tab;
  }

  /** Does something that carries the game on the board forward, perhaps to its end. */
  advance(tab, act) {
    const before = onBoard(tab);
    act();
    const after = onBoard(tab);
    if (!before || before === after) return;
    if (after) this.#sequels.set(before, [...(this.#sequels.get(before) ?? []), after]);
    else if (hasEnded(tab.model.status.game)) this.givenUp.add(before);
  }

  run(tab, steps, isSteering) {
    const { model, actions } = tab;
    if (model.status.role !== "own") actions.returnToPlay();
    this.advance(tab, () => actions.send("start"));
    for (let left = steps; left && model.status.game.phase === "running"; left--) {
      if (isSteering) this.advance(tab, () => actions.perform(towardsFood(model.match.state())));
      this.advance(tab, () => step(tab));
    }
  }

  leadsTo(code, codes) {
    const queue = new Set([code]);
    for (const next of queue) for (const sequel of this.#sequels.get(next) ?? []) queue.add(sequel);
    return [...queue].some((next) => codes.has(next));
  }

  get savedCodes() {
    return storedIn(this.storage, "save").map(([, { code }]) => code);
  }

  get someCode() {
    const codes = storedIn(this.storage, "score").map(([, { code }]) => code);
    return pick([FRIENDS_CODE, ...codes.filter(Boolean)]);
  }
}

const offerIn = ({ modules, model }) => pick([...modules.gamesOnOffer(model)]);

const ACTIONS = {
  play: (life, tab) => life.run(tab, pick([1, 8, 30]), true),
  finish: (life, tab) => life.run(tab, 100, false),
  pause: (life, tab) => life.advance(tab, () => tab.actions.send("pause")),
  race: (life, tab) => tab.actions.race(life.someCode),
  watch: (life, tab) => tab.actions.watch(life.someCode),
  takeOver(_, tab) {
    tab.actions.watchAutopilot();
    step(tab);
    tab.actions.send("takeOver");
  },
  changeMode(_, { actions }) {
    actions.openSheet("modes");
    if (pick([true, false])) actions.choose("mode", pick(["classic", "classic", "maze", "daily"]));
    else actions.choose("board", pick(["8x8", "16x16"]));
    if (pick([true, false])) actions.play();
    else actions.openSheet(undefined);
  },
  resume(_, tab) {
    const offer = offerIn(tab);
    if (offer) tab.actions.resume(offer);
  },
  drop(life, tab) {
    life.givenUp.add(onBoard(tab));
    tab.actions.renew();
  },
  discard(life, tab) {
    ACTIONS.pause(life, tab);
    const offer = offerIn(tab);
    if (!offer) return;
    life.givenUp.add(offer.save.code);
    tab.actions.discard(offer);
  },
  export: (life, tab) => life.files.push(JSON.parse(tab.modules.exportText())),
  async import(life, tab) {
    tab.actions.openSheet("settings");
    await importFile(tab, pick(life.files));
    tab.actions.openSheet(undefined);
  },
  clear({ storage }, { actions }) {
    actions.openSheet("settings");
    actions.clearData();
    actions.openSheet(undefined);
    assert.deepEqual(Object.keys(storage), []);
  },
  reload(life, tab) {
    tab.actions.leavePage();
    life.open(life.tabs.indexOf(tab));
    tab.model.match.free();
  },
  secondTab: (life) => life.tabs.length < 3 && life.open(),
  newDay: (life) => life.clock.setTime(Date.now() + DAY_MS),
  blogFillsStorage: ({ storage }) => leaveRoom(storage, pick([0, 100, 400])),
  ourShareFills({ storage }) {
    delete storage["tanchi:newer"];
    const length = MOST_CHARACTERS - lengthOf(storage) - pick([50, 200, 600]);
    storage["tanchi:newer"] = record("x".repeat(length), 2);
  },
  storageEmpties({ storage }) {
    delete storage["tanchi:newer"];
    leaveRoom(storage, Number.POSITIVE_INFINITY);
  },
};

const OFTEN = { play: 14, finish: 6, pause: 3, reload: 3, resume: 3, storageEmpties: 2 };
const CHOICES = Object.keys(ACTIONS).flatMap((name) =>
  Array(name === "clear" ? 1 : 2 * (OFTEN[name] ?? 1)).fill(name),
);

/** A score may improve in place, or give its place in a full table to one as good. */
function checkScores(before, after, tab, seen) {
  const tableOf = (id) => id.split("|")[0];
  for (const [id, { score }] of before) {
    const isAsGood = ([other, entry]) => tableOf(other) === tableOf(id) && entry.score >= score;
    const asGood = after.filter(isAsGood);
    if (asGood.some(([other]) => other === id)) continue;
    // Some of the five may be this visit's, which the browser has refused.
    const least = tab.told.has("refused") ? before.filter(isAsGood).length : 5;
    assert.ok(asGood.length >= least, `the score ${id} is gone`);
    seen.add("a score was beaten");
  }
}

function checkGames(life, tab, before, seen) {
  const kept = new Set([...life.savedCodes, ...life.tabs.map(onBoard)]);
  for (const code of [...before.saved, ...before.onBoards]) {
    if (!code || life.leadsTo(code, kept)) continue;
    if (life.leadsTo(code, life.givenUp)) seen.add("a game was finished or dropped");
    else if (tab.told.has("saves")) seen.add("a game did not fit");
    else if (tab.told.has("refused") && !before.saved.includes(code))
      seen.add("a game was refused");
    else assert.fail(`the game ${code} is gone`);
  }
}

async function live(life, seen, story) {
  for (let count = 0; count < ACTIONS_IN_A_LIFE; count++) {
    const [name, tab] = [pick(CHOICES), pick(life.tabs)];
    story.push(`${name} in tab ${life.tabs.indexOf(tab)}`);
    for (const other of life.tabs) {
      life.advance(other, () => other.actions.setSight(other === tab ? "seen" : "hidden"));
    }
    const scores = storedIn(life.storage, "score");
    const games = { saved: life.savedCodes, onBoards: life.tabs.map(onBoard) };
    life.givenUp.clear();
    // A refusal is told once in a visit, but each game that does not fit is news.
    tab.told.delete("saves");
    await ACTIONS[name](life, tab);
    life.clock.pass(600);
    if (name === "clear") continue;
    checkScores(scores, storedIn(life.storage, "score"), tab, seen);
    checkGames(life, tab, games, seen);
  }
}

test("no score and no unfinished game is lost unasked", async (t) => {
  const clock = { pass: stopClock(t), setTime: (time) => t.mock.timers.setTime(time) };
  const seen = new Set();
  const reseed = fixChance(t);
  for (let seed = 1; seed <= LIVES; seed++) {
    reseed(seed);
    clock.setTime(new Date("2027-03-01T12:00:00").getTime());
    const life = new Life(
      freshStorage(seed % 4 ? {} : JSON.parse(fixture("storage-1.json"))),
      clock,
    );
    const story = [];
    await live(life, seen, story).catch((error) => {
      throw new Error(`Seed ${seed}: ${story.join(", ")}`, { cause: error });
    });
    for (const { actions } of life.tabs) actions.release();
  }
  // Each way of going has been put to the test.
  assert.deepEqual([...seen].sort(), [
    "a game did not fit",
    "a game was finished or dropped",
    "a game was refused",
    "a score was beaten",
  ]);
});
