// What is kept when there is too little room: in our share of the storage, or in the browser's.
import assert from "node:assert/strict";
import { test } from "node:test";
import { commit } from "../../www/storage/commit.ts";
import { MOST_CHARACTERS } from "../../www/storage/plan.ts";
import { saves } from "../../www/storage/records.ts";
import { enter, topFive } from "../../www/storage/tables.ts";
import { freshStorage, leaveRoom, lengthOf, record, storedIn } from "./support/storage.js";

const NO_LOSS = { isRefused: false, saves: 0, replays: 0 };

const text = (length) => "x".repeat(length);
const entry = (score, code) => [`table|${score}`, { name: "", score, ms: 1, at: score, code }];

/** Each stored score, with a `+` if it has its replay. */
const scoresIn = (storage) =>
  storedIn(storage, "score")
    .map(([, { score, code }]) => `${score}${code ? "+" : ""}`)
    .sort();

function withScores(code) {
  const storage = freshStorage();
  commit(enter([1, 2, 3, 4, 5].map((score) => entry(score, code))));
  return storage;
}

test("room is made from the oldest replay, and never from a score", () => {
  const storage = withScores(text(90_000));
  assert.deepEqual(commit([saves.write("slot", { code: text(90_000), at: 0 })]), {
    ...NO_LOSS,
    replays: 1,
  });
  assert.deepEqual(scoresIn(storage), ["1", "2+", "3+", "4+", "5+"]);
  assert.ok(saves.get("slot") && lengthOf(storage) <= MOST_CHARACTERS);
});

test("saved games go oldest first, and only after every replay", () => {
  const storage = withScores(text(30_000));
  const save = (at) => commit([saves.write(`${at}`, { code: text(95_000), at })]);
  for (const at of [1, 2, 3, 4, 5]) assert.equal(save(at).saves, 0);
  assert.deepEqual(scoresIn(storage), ["1", "2", "3", "4", "5"]);
  assert.equal(save(6).saves, 1);
  assert.deepEqual(
    storedIn(storage, "save").map(([id]) => id),
    ["2", "3", "4", "5", "6"],
  );
});

test("a code that cannot fit is left out alone, and lasts for the visit", () => {
  const storage = withScores("code");
  commit([saves.write("other", { code: "code", at: 1 })]);
  const race = { code: "code", ghost: text(500_000), at: 2 };
  assert.deepEqual(commit([saves.write("race", race)]), { ...NO_LOSS, replays: 1 });
  assert.deepEqual(commit([saves.write("long", { code: text(500_000), at: 3 })]), {
    ...NO_LOSS,
    saves: 1,
  });
  assert.deepEqual(scoresIn(storage), ["1+", "2+", "3+", "4+", "5+"]);
  assert.deepEqual(storedIn(storage, "save"), [
    ["other", { code: "code", at: 1 }],
    ["race", { code: "code", at: 2 }],
  ]);
  assert.deepEqual(saves.get("race"), race);
});

test("a saved game that has outgrown the room keeps its earlier copy", () => {
  const storage = freshStorage();
  commit([saves.write("game", { code: "early", at: 1 })]);
  assert.equal(commit([saves.write("game", { code: text(500_000), at: 2 })]).saves, 1);
  assert.deepEqual(storedIn(storage, "save"), [["game", { code: "early", at: 1 }]]);
});

test("a score that the browser refuses pushes out no other, and lasts for the visit", () => {
  const storage = leaveRoom(withScores(), 0);
  for (const score of [6, 7, 8]) assert.equal(commit(enter([entry(score)])).isRefused, true);
  assert.deepEqual(scoresIn(storage), ["1", "2", "3", "4", "5"]);
  assert.deepEqual(
    topFive("table").map(([, { score }]) => score),
    [8, 7, 6, 5, 4],
  );
});

test("in a full browser our own replays make room for a score", () => {
  const storage = leaveRoom(withScores(text(200)), 0);
  const losses = commit(enter([entry(6, text(200))]));
  assert.deepEqual(scoresIn(storage), ["2", "3+", "4+", "5+", "6+"]);
  assert.equal(losses.isRefused, false);
});

test("replays are not given up in vain", () => {
  const storage = leaveRoom(withScores("x"), 0);
  const losses = commit([saves.write("game", { code: text(1000), at: 9 })]);
  assert.deepEqual(losses, { ...NO_LOSS, isRefused: true });
  assert.deepEqual(scoresIn(storage), ["1+", "2+", "3+", "4+", "5+"]);
});

test("what lasts for this visit does not hide what another tab stores later", () => {
  const storage = leaveRoom(freshStorage(), 0);
  commit([saves.write("game", { code: "refused", at: 1 })]);
  storage["tanchi:save:game"] = record({ code: "theirs", at: 2 });
  assert.equal(saves.get("game").code, "theirs");
});
