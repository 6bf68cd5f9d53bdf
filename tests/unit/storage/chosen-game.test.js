// The layers of options: the mode's own, the device's, the stored ones, the page's and a preset.
import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { deviceOptions, Game, MODES, ROCK_LAYOUTS } from "../../../www/engine/index.ts";
import { ChosenGame } from "../../../www/storage/chosen-game.ts";
import { localDate } from "../../../www/storage/profile.ts";
import { Settings } from "../../../www/storage/settings.ts";
import { loadEngine } from "../support/engine.js";
import { freshStorage, record, storedIn } from "../support/storage.js";

await loadEngine();

let storage;

beforeEach(() => {
  storage = freshStorage();
});

const stored = () => Object.fromEntries(storedIn(storage, "setting"));

function storeSettings(values) {
  for (const [name, value] of Object.entries(values)) {
    storage.setItem(`tanchi:setting:${name}`, record(value));
  }
}

function open(page = {}, { isLocked = false, isTouch = false, arena = "" } = {}) {
  const settings = new Settings();
  const usual = (mode) => ({ ...deviceOptions(mode, isTouch, arena), stage: 7 });
  const chosen = new ChosenGame(settings, usual, (name, value) => settings.set(name, value));
  chosen.setPage(page, isLocked);
  return chosen;
}

const CLASSIC = { mode: "classic", level: 5, cols: 16, rows: 16, wrap: false, foods: 1 };
const DUEL = { mode: "duel", level: 4, cols: 20, rows: 20, wrap: false, foods: 3, skill: 2 };
const OWN = { board: "8x8", wrap: true, foods: 2, twists: ["ice"], goal: 10, "level:classic": 7 };
const MAP = "..>./..../..../....";

test("choices are stored under the keys and in the shapes of the earlier releases", () => {
  const chosen = open();
  chosen.choose({ level: 7, wrap: true, foods: 2, twists: ["ice"], goal: 10, seconds: undefined });
  chosen.chooseBoard("3");
  chosen.choose({ mode: "journey", stage: 4 });
  chosen.choose({ mode: "duel", players: 2, level: 2 });
  chosen.chooseBoard("12x12");
  assert.deepEqual(stored(), {
    ...OWN,
    board: "3",
    seconds: 0,
    stage: 4,
    mode: "duel",
    "level:duel": 2,
    "company:duel": { players: 2, rivals: 0, skill: 2, board: "12x12", wrap: false },
  });
  const later = open();
  const duel = { ...DUEL, level: 2, cols: 12, rows: 12, players: 2, rivals: 0 };
  assert.deepEqual([later.options, later.board], [{ ...duel, twists: ["ice", "tide"] }, "12x12"]);
  later.choose({ mode: "classic" });
  const { map, cols, goal } = later.options;
  assert.deepEqual([map, cols, goal, later.board], [ROCK_LAYOUTS[2], undefined, 10, "3"]);
});

test("every mode has a game, whatever is stored", () => {
  const seats = { players: 9, rivals: 0, skill: 7, board: "3x3", wrap: true };
  const twists = ["lava", "mirror", "flying", "shells", "keys", "crates"];
  storeSettings({ ...OWN, mode: "later", board: "10", twists, stage: 99, "company:duel": seats });
  const chosen = open();
  assert.equal(chosen.mode, "classic");
  for (const mode of MODES) {
    chosen.choose({ mode });
    assert.equal(new Game(chosen.options).state().mode, mode);
  }
  chosen.choose({ mode: "duel" });
  const options = { ...DUEL, players: 1, rivals: 1, twists: ["flying", "crates", "tide"] };
  assert.deepEqual([chosen.options, chosen.twists.length], [options, 6]);
});

test("a duel from the menu has the tide until that is taken off, and no other game gets it so", () => {
  const chosen = open();
  chosen.choose({ mode: "duel" });
  assert.deepEqual(chosen.options.twists, ["tide"]);
  chosen.choose({ twists: ["ice", "tide"] });
  assert.deepEqual(chosen.in("classic").twists, ["ice"]);
  assert.deepEqual(open({ mode: "duel" }).options.twists, ["ice"]);
  assert.equal(open({ mode: "duel", seed: 1 }).options.twists, undefined);
  assert.deepEqual(open({ mode: "duel", twists: ["tide"] }).options.twists, ["tide"]);

  const later = open();
  later.choose({ mode: "classic", twists: ["tide"] });
  later.choose({ mode: "duel", twists: [] });
  assert.deepEqual([open().twists, open().in("classic").twists], [[], ["tide"]]);
});

test("a mode and a level leave the rest to the player, and anything more does not", () => {
  storeSettings(OWN);
  const own = { cols: 8, rows: 8, wrap: true, foods: 2, twists: ["ice"], goal: 10 };
  assert.deepEqual(open({ level: 3 }).options, { ...CLASSIC, ...own, level: 3 });
  assert.deepEqual(open({ seed: 1 }).options, { ...CLASSIC, level: 7, seed: 1 });
  assert.deepEqual(open({}, { isLocked: true, isTouch: true }).options, CLASSIC);
  assert.throws(() => open({ level: 0 }), { code: "bad-option", option: "level" });
});

test("a change to what the page fixes lasts for the visit, in every mode that shares it", () => {
  const chosen = open({ seed: 3, map: MAP });
  assert.deepEqual([chosen.board, chosen.options.map], ["given", MAP]);
  chosen.chooseBoard("14x20");
  assert.deepEqual(chosen.options, { ...CLASSIC, seed: 3, cols: 14, rows: 20 });
  chosen.chooseBoard("given");
  chosen.choose({ twists: ["night"] });
  assert.equal(chosen.options.map, MAP);
  chosen.choose({ mode: "rush" });
  assert.deepEqual(chosen.options, { mode: "rush", seed: 3, twists: ["night"] });
  chosen.choose({ mode: "daily" });
  assert.deepEqual([chosen.options, stored()], [{ mode: "daily" }, {}]);
});

test("a page's seats, board and foods are for its own mode alone", () => {
  const chosen = open({ mode: "duel", players: 2, cols: 12, foods: 1 });
  assert.deepEqual(chosen.options, { ...DUEL, cols: 12, foods: 1, players: 2, rivals: 0 });
  chosen.choose({ skill: 3 });
  assert.deepEqual([chosen.board, chosen.options.cols, stored()], ["given", 12, {}]);
  chosen.choose({ mode: "arena" });
  const { cols, foods, players, skill } = chosen.options;
  assert.deepEqual([cols, foods, players, skill, chosen.board], [28, 5, 1, 2, ""]);
});

test("the device and the player's progress decide only what nobody has chosen", () => {
  const chosen = open({}, { isTouch: true, arena: "22x28" });
  const after = (change, name) => {
    chosen.choose(change);
    return chosen.options[name];
  };
  assert.deepEqual([after({}, "level"), after({ level: 9 }, "level")], [4, 9]);
  assert.equal(after({ mode: "frogs" }, "level"), 1);
  assert.deepEqual([after({ mode: "journey" }, "stage"), after({ stage: 2 }, "stage")], [7, 2]);
  assert.deepEqual([after({ mode: "arena", skill: 3 }, "cols"), chosen.board], [22, ""]);
  assert.equal(open({ mode: "arena", rows: 12 }, { arena: "22x28" }).options.cols, 28);
});

test("a player who joins takes a rival's seat, and one who leaves gives it up if need be", () => {
  const chosen = open({ mode: "duel" });
  const seats = [{ players: 2 }, { rivals: 9 }, { players: 4 }, { players: 1 }].map((change) => {
    chosen.choose(change);
    return `${chosen.options.players}+${chosen.options.rivals}`;
  });
  assert.deepEqual(seats, ["2+0", "2+2", "4+0", "1+1"]);
});

test("a preset leaves the player's own choices alone, until one that it decides is changed", () => {
  storeSettings({ ...OWN, mode: "rush" });
  const chosen = open();
  chosen.choosePreset("kids");
  chosen.choose({ foods: 3 });
  const board = { cols: 8, rows: 8, wrap: true, foods: 3 };
  assert.deepEqual(chosen.options, { ...CLASSIC, ...board, level: 1, twists: ["gentle"] });
  chosen.leaveKids();
  assert.deepEqual(chosen.options, { mode: "rush", twists: ["ice"], goal: 10 });
  chosen.choosePreset("arena");
  assert.equal(chosen.options.twists, undefined);
  chosen.choose({ skill: 1 });
  const { mode, twists, rivals, skill } = chosen.options;
  assert.deepEqual([chosen.preset, mode, twists, rivals, skill], ["none", "arena", ["ice"], 5, 1]);
});

test("where the player's own game is the one for kids, leaving it gives the usual one", () => {
  storeSettings({ "level:classic": 1, twists: ["gentle"] });
  const chosen = open({}, { isTouch: true });
  chosen.leaveKids();
  assert.deepEqual(chosen.options, { ...CLASSIC, level: 4 });
});

test("the choice follows a saved game, and is stored only if asked", () => {
  storeSettings(OWN);
  const [chosen, before] = [open(), stored()];
  const saved = { ...CLASSIC, level: 2, cols: 12, rows: 12, seconds: 60 };
  chosen.adopt(saved, false);
  assert.deepEqual([chosen.options, stored()], [saved, before]);
  chosen.adopt(saved, true);
  assert.deepEqual(open().options, saved);
  chosen.adopt({ ...CLASSIC, level: 1, twists: ["gentle"] }, true);
  assert.deepEqual([chosen.preset, stored()["level:classic"]], ["kids", 2]);
});

test("a quest's day is never stored", () => {
  storeSettings({ ...OWN, mode: "quest" });
  const chosen = open();
  const dateAfter = (date) => {
    chosen.setQuestDate(date);
    return chosen.options.date;
  };
  assert.deepEqual(["2020-02-02", localDate()].map(dateAfter), ["2020-02-02", undefined]);
  assert.deepEqual(stored(), { ...OWN, mode: "quest" });
});

test("another mode's choices can be read without being made", () => {
  storeSettings({ ...OWN, mode: "quest" });
  const chosen = open();
  const seen = chosen.in("classic").options;
  assert.deepEqual([chosen.mode, stored().mode], ["quest", "quest"]);
  chosen.choose({ mode: "classic" });
  assert.deepEqual(seen, chosen.options);
});

test("a stored value counts only if a menu could have given it", () => {
  storeSettings({ board: "9x9", foods: 6, goal: 11, "level:classic": 0, wrap: 1, seed: 4 });
  assert.deepEqual(open().options, CLASSIC);
});
