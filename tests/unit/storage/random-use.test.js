// Random days in a player's life, with a check after each action that nothing has been lost.
// TANCHI_LIVES=5000 tries more seeds.

import assert from "node:assert/strict";
import { test } from "node:test";
import { queryOf } from "../../../www/core/address/link-writer.ts";
import { Game } from "../../../www/engine/index.ts";
import { fixture } from "../../support/fixtures.js";
import { towardsFood } from "../../support/route.js";
import { DAY_MS, fixChance, importFile, step, stopClock } from "../support/app.js";
import { leaveRoom, record } from "../support/storage.js";
import { Browser, exportOf, nextTurn } from "../support/tabs.js";

const LIVES = Number(process.env.TANCHI_LIVES ?? 16);
const ACTIONS_IN_A_LIFE = 150;
/** Each with what it is while it is not stored. */
const CHOICES_OF_GAME = Object.entries({
  mode: "classic",
  "level:classic": undefined,
  twists: [],
  goal: 0,
  seconds: 0,
  board: "16x16",
});
const [{ code: FRIENDS_CODE }] = JSON.parse(fixture("codes.json"));

const pick = (list) => list[Math.floor(Math.random() * list.length)];
const hasEnded = ({ phase }) => phase === "over" || phase === "won";

/** The code of the player's own unfinished game on a tab's board, if it has one. */
/** A game that was saved in an older format, as the board would give it. */
const rewritten = (code) => (/^[12]/.test(code) ? Game.load(code).save() : code);

function onBoard({ model: { status, match } }) {
  const isUnfinished = status.role === "own" && status.game.steps && !hasEnded(status.game);
  return isUnfinished ? match.save() : undefined;
}

/** One browser, and what the test knows of its games without asking the app. */
class Life {
  tabs = [];
  files = ["export-1.json", "export-2969ce8.json"].map((name) => JSON.parse(fixture(name)));
  /** For the code of each position, the codes of those that were played on from it. */
  #sequels = new Map();
  /** The games that the present action has finished or dropped. */
  givenUp = new Set();
  /** The level that the present action has changed. */
  edited;

  constructor(browser, clock) {
    Object.assign(this, { browser, storage: browser.storage, clock });
  }

  async open(place = this.tabs.length) {
    const tab = await this.browser.open();
    this.tabs[place] = tab;
  }

  get hasNoRoom() {
    return this.browser.database === "full" && Number.isFinite(this.storage.quota);
  }

  /** What would outlast the visit. */
  async look() {
    await this.browser.settled();
    const kinds = ["score", "save", "level", "game", "setting"];
    const found = await Promise.all(kinds.map((kind) => this.browser.stored(kind)));
    this.stored = Object.fromEntries(kinds.map((kind, index) => [kind, found[index]]));
    return { ...this.stored, onBoards: this.tabs.map(onBoard) };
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
    // Nothing ends a child's game.
    if (model.status.game.twists.includes("gentle")) steps = Math.min(steps, 8);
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

  get someCode() {
    const codes = this.stored.score.map(([, { code }]) => code);
    return pick([FRIENDS_CODE, ...codes.filter(Boolean)]);
  }
}

const offerIn = ({ modules, model }) => pick([...modules.gamesOnOffer(model, model.dropped)]);

const ACTIONS = {
  play: (life, tab) => life.run(tab, pick([1, 8, 30]), true),
  finish: (life, tab) => life.run(tab, 100, false),
  pause: (life, tab) => life.advance(tab, () => tab.actions.send("stop")),
  race: (life, tab) => tab.actions.race(life.someCode),
  watch: (life, tab) => tab.actions.watch(life.someCode),
  takeOver(_, tab) {
    tab.actions.watchAutopilot();
    step(tab);
    tab.actions.send("takeOver");
  },
  changeMode(_, { actions }) {
    actions.openScreen("menu");
    if (pick([true, false]))
      actions.choose({ mode: pick(["classic", "classic", "maze", "daily"]) });
    else actions.chooseBoard(pick(["8x8", "16x16"]));
    if (pick([true, false])) actions.play();
    else actions.openScreen();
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
    life.givenUp.add(rewritten(offer.save.code));
    tab.actions.discard(offer);
  },
  forKids(life, { actions, model }) {
    const choices = () => CHOICES_OF_GAME.map(([name, usual]) => model.settings.get(name) ?? usual);
    const before = choices();
    actions.openScreen("menu");
    if (model.settings.get("preset") === "kids") actions.leaveKids();
    else actions.playForKids();
    actions.openScreen();
    assert.deepEqual(choices(), before);
    life.seen.add("a child played");
  },
  chooseRules(_, { actions }) {
    actions.choose({ level: pick([3, 7]) });
    actions.chooseRules({ twists: pick([[], ["bonus"]]), goal: pick([undefined, 20]) });
  },
  async maker(life, { modules }) {
    await modules.profile.levels.read();
    const maker = new modules.Maker("en", () => {});
    const [id, level] = pick(modules.allLevels()) ?? [];
    const act = id ? pick(["create", "edit", "delete", "openOldLink"]) : "create";
    if (act === "create") maker.create();
    else if (act === "delete") maker.delete(id, level);
    else if (act === "openOldLink")
      maker.open(`?${queryOf({ ...level.tag, challenge: "", look: "lcd" })}`);
    else maker.show(id, level.tag);
    if (act !== "edit") return;
    maker.change({ label: `${Math.random()}` });
    life.edited = id;
  },
  /** A tab of the last release, which knows nothing of the database. */
  oldTabScores({ storage }) {
    const score = { name: "", score: pick([10, 50]), ms: 1, at: Date.now() };
    storage[`tanchi:score:old,${Math.random()}|a`] = record(score);
  },
  async export(life, tab) {
    const file = await exportOf(tab);
    // A lifetime's more, at times.
    const more = Array.from({ length: pick([0, 0, 0, 3000]) }, (_, at) => [
      `${at}|a`,
      { name: "", score: 1, ms: 1, at },
    ]);
    life.files.push(file);
    const [larger, other] = [
      { ...file, score: { ...file.score, ...Object.fromEntries(more) } },
      new Browser().begin(),
    ];
    await other.modules.importText(JSON.stringify(larger));
    assert.deepEqual(await exportOf(other), larger);
    // A position that the tab has played on from may still be stored, and the file has the later one.
    const positions = new Set(Object.values(file.save).map(({ code }) => code));
    for (const kind of ["save", "level", "game"]) {
      const missing = life.stored[kind].filter(
        ([id, { code }]) =>
          !file[kind]?.[id] && !(kind === "save" && life.leadsTo(code, positions)),
      );
      if (!life.hasBeenRefused) assert.deepEqual(missing, []);
    }
  },
  async import(life, tab) {
    tab.actions.openScreen("settings");
    await importFile(tab, pick(life.files));
    tab.actions.openScreen();
  },
  async clear({ storage }, { actions }) {
    actions.openScreen("settings");
    await actions.clearData();
    actions.openScreen();
    assert.deepEqual(Object.keys(storage), []);
  },
  /** The page goes at any point of its writing, and perhaps the next at any point of its reading. */
  async reload(life, tab) {
    tab.actions.leavePage();
    for (let turns = pick([0, 1, 3, 6]); turns; turns--) await nextTurn();
    tab.close();
    const brief = life.browser.begin();
    brief.modules.profile.open();
    for (let turns = Math.floor(Math.random() * 30); turns; turns--) await nextTurn();
    brief.close();
    await life.open(life.tabs.indexOf(tab));
  },
  secondTab: (life) => life.tabs.length < 3 && life.open(),
  newDay: (life) => life.clock.setTime(Date.now() + DAY_MS),
  blogFillsStorage: ({ storage }) => leaveRoom(storage, pick([0, 100, 400])),
  diskFills: ({ browser }) => Object.assign(browser, { database: "full" }),
  storageEmpties({ browser, storage }) {
    browser.database = "keeps";
    leaveRoom(storage, Number.POSITIVE_INFINITY);
  },
};

const OFTEN = { play: 14, finish: 6, pause: 3, reload: 3, resume: 3, maker: 2, storageEmpties: 2 };
const CHOICES = Object.keys(ACTIONS).flatMap((name) =>
  Array(name === "clear" ? 1 : 2 * (OFTEN[name] ?? 1)).fill(name),
);

/** A score may improve in place, or give its place in a full table to one as good. */
function checkScores(before, after, seen) {
  const tableOf = (id) => id.split("|")[0];
  for (const [id, { score, code }] of before) {
    const isAsGood = ([other, entry]) => tableOf(other) === tableOf(id) && entry.score >= score;
    const asGood = after.filter(isAsGood);
    if (asGood.some(([other, entry]) => other === id && (entry.code || !code))) continue;
    assert.ok(asGood.length >= 5, `the score ${id} is gone`);
    seen.add("a score was beaten");
  }
}

function checkGames(life, before, after) {
  const codesOf = ({ save }) => save.map(([, { code }]) => rewritten(code));
  const kept = new Set([...codesOf(after), ...after.onBoards]);
  for (const code of [...codesOf(before), ...before.onBoards]) {
    if (!code || life.leadsTo(code, kept)) continue;
    if (life.leadsTo(code, life.givenUp)) life.seen.add("a game was finished or dropped");
    else if (life.hasBeenRefused && !codesOf(before).includes(code))
      life.seen.add("a game was refused");
    // What became of it was refused, and is written now.
    else if (!life.hasBeenRefused) assert.fail(`the game ${code} is gone`);
  }
}

/** A deleted level is still there to be brought back, and no game stops counting. */
function checkOthers(life, before, after) {
  const [levels, games] = [new Map(after.level), new Map(after.game)];
  for (const [id] of before.game) assert.ok(games.has(id), `the game ${id} no longer counts`);
  for (const [id, { tag }] of before.level) {
    assert.ok(levels.has(id), `the level ${id} is gone`);
    if (id !== life.edited && !life.hasBeenRefused) assert.deepEqual(levels.get(id).tag, tag);
    life.seen.add("a level was kept");
  }
}

async function live(life, story) {
  await life.open();
  await life.look();
  for (let count = 0; count < ACTIONS_IN_A_LIFE; count++) {
    const [name, tab] = [pick(CHOICES), pick(life.tabs)];
    story.push(`${name} in tab ${life.tabs.indexOf(tab)}`);
    for (const other of life.tabs) {
      life.advance(other, () => other.actions.setSight(other === tab ? "seen" : "hidden"));
    }
    const before = await life.look();
    life.givenUp.clear();
    life.edited = undefined;
    await ACTIONS[name](life, tab);
    life.clock.pass(600);
    const after = await life.look();
    life.hasBeenRefused ||= [tab, ...life.tabs].some(({ modules }) => modules.profile.hasRefused);
    life.hasBeenRefused ||= name === "reload" && life.hasNoRoom;
    if (name === "clear") continue;
    checkScores(before.score, after.score, life.seen);
    checkGames(life, before, after);
    checkOthers(life, before, after);
  }
}

test("no score, game or level is lost unasked", async (t) => {
  const clock = { pass: stopClock(t), setTime: (time) => t.mock.timers.setTime(time) };
  const seen = new Set();
  const reseed = fixChance(t);
  for (let seed = 1; seed <= LIVES; seed++) {
    reseed(seed);
    clock.setTime(new Date("2027-03-01T12:00:00").getTime());
    const released = ["storage-1.json", "storage-2969ce8.json"][seed % 4];
    const life = Object.assign(
      new Life(new Browser(released && JSON.parse(fixture(released))), clock),
      { seen },
    );
    const story = [];
    await live(life, story).catch((error) => {
      throw new Error(`Seed ${seed}: ${story.join(", ")}`, { cause: error });
    });
    for (const tab of life.tabs) tab.close();
  }
  // Each way of going has been put to the test.
  assert.deepEqual([...seen].sort(), [
    "a child played",
    "a game was finished or dropped",
    "a game was refused",
    "a level was kept",
    "a score was beaten",
  ]);
});
