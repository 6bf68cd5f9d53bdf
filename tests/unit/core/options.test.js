// What TypeScript makes of the engine's table of options.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  checkOptions,
  kindOf,
  MODES,
  offered,
  optionsOf,
  rangeOf,
  toggled,
} from "../../../www/engine/index.ts";
import { fingerprint } from "../../../www/storage/profile.ts";
import { readTable, tableOf } from "../../../www/storage/tables.ts";
import { loadEngine } from "../support/engine.js";

await loadEngine();

test("a number's range is just what the engine allows, in every mode", () => {
  for (const mode of MODES) {
    for (const name of optionsOf(mode).filter((option) => kindOf(option) === "number")) {
      const [least, most] = rangeOf({ mode }, name);
      for (const number of [least, most]) checkOptions({ mode, [name]: number });
      for (const number of [least - 1, most + 1]) {
        assert.throws(() => checkOptions({ mode, [name]: number }), { code: "bad-option" });
      }
    }
  }
});

test("a menu offers the usual numbers, and any other that is in force", () => {
  assert.deepEqual(offered({ mode: "classic" }, "foods"), [1, 2, 3, 4, 5]);
  assert.deepEqual(offered({ seconds: 45 }, "seconds"), [30, 45, 60, 120, 180, 300]);
  assert.deepEqual(offered({ mode: "duel", players: 3 }, "rivals"), [0, 1]);
  assert.deepEqual(offered({ mode: "arena", players: 0 }, "rivals"), [2, 3, 4, 5, 6, 7]);
});

test("a twist that is added takes the place of any that it cannot go with", () => {
  assert.deepEqual(toggled(["flying", "ice"], "shy"), ["shy", "ice"]);
  assert.deepEqual(toggled(["shy", "ice"], "shy"), ["ice"]);
});

const BOARD = { level: 4, cols: 20, rows: 16, wrap: false, foods: 3 };

const TABLES = {
  "rush,,,,,,,false": { mode: "rush" },
  "daily,,,,,,,false,2027-01-05": { mode: "daily", date: "2027-01-05" },
  "journey,,,,,,,false,stage=7": { mode: "journey", stage: 7 },
  "classic,4,20,16,,false,3,false,twists=ice+night,goal=20,seconds=60": {
    mode: "classic",
    ...BOARD,
    twists: ["ice", "night"],
    goal: 20,
    seconds: 60,
  },
  "arena,4,20,16,,false,3,false,seconds=30,seats=1+5,skill=2": {
    mode: "arena",
    ...BOARD,
    seconds: 30,
    players: 1,
    rivals: 5,
    skill: 2,
  },
};

test("a table has the name that it is stored under, which gives its options back", () => {
  for (const [table, options] of Object.entries(TABLES)) {
    assert.equal(tableOf({ ...options, seed: 9 }, false), table);
    assert.deepEqual(readTable(table), { options, turnByTurn: false });
  }
  const map = "..>./..../..../....";
  assert.deepEqual(readTable(tableOf({ mode: "classic", map, wrap: true }, true)), {
    options: { mode: "classic", map: fingerprint(map), wrap: true },
    turnByTurn: true,
  });
});

test("an option of a later release is left out of what a name says", () => {
  const { options } = readTable("later,,,,,,,false,twists=lava,gravity=2");
  assert.deepEqual(options, { mode: "later", twists: ["lava"] });
});
