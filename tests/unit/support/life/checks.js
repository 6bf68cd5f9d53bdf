// What must hold between any two looks at a player's storage.
import assert from "node:assert/strict";
import { upgradeSave } from "../../../../www/storage/migrations/saves.ts";
import { rewritten } from "./life.js";

const atLeast = (name) => (old, now) => now[name] >= old[name] && (now.onTime || !old.onTime);

/** For each kind that only ever improves: whether a record is as good as it was. */
const IS_AS_GOOD = {
  stage: atLeast("stars"),
  puzzle: atLeast("stars"),
  quest: atLeast("medal"),
  day: atLeast("score"),
  feat: () => true,
  pack: (old, now) => (old.done & now.done) === old.done,
  mode: (old, now) =>
    now.longest >= old.longest && old.twists.every((one) => now.twists.includes(one)),
  run: (old, now) => now.code === old.code && now.removedAt >= old.removedAt,
};

/** `later` gives a kind's records. The player's own run gives way to a better one, or to a new name. */
export function assertKeeps(earlier, later, seen) {
  for (const [kind, isAsGood] of Object.entries(IS_AS_GOOD)) {
    const now = new Map(earlier[kind] && later(kind));
    for (const [id, old] of earlier[kind] ?? []) {
      const standsIn = ([other, { isOwn, rank }]) =>
        isOwn && other.split("|")[0] === id.split("|")[0] && rank[0] >= old.rank[0];
      if (!now.has(id) && old.isOwn && [...now].some(standsIn)) continue;
      assert.ok(now.has(id) && isAsGood(old, now.get(id)), `the ${kind} ${id} is gone, or worse`);
      seen?.add(`a ${kind} was kept`);
    }
  }
}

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
  // A file or an old tab may bring back a position of a game that has since been finished.
  const isRanked = ([, save]) =>
    !save.v && after.score.some(([id]) => id.endsWith(`|${upgradeSave(save).game}`));
  const finished = codesOf({ save: before.save.filter(isRanked) });
  const kept = new Set([...codesOf(after), ...after.onBoards, ...finished]);
  for (const [, { code, game }] of before.save) {
    if (life.leadsTo(rewritten(code), life.givenUp)) life.gamesGivenUp.set(rewritten(code), game);
  }
  for (const code of life.givenUp) life.everGivenUp.add(code);
  // What the player has given up in another tab is saved again, unless its game has gone on in a
  // third, or a full database has kept that news from this one.
  const staysGivenUp = (code) =>
    !codesOf(before).includes(code) &&
    ((life.hasBeenFull && life.leadsTo(code, life.everGivenUp)) ||
      after.save.some(([, { game }]) => game && game === life.gamesGivenUp.get(code)));
  for (const code of [...codesOf(before), ...before.onBoards]) {
    if (!code || life.leadsTo(code, kept) || staysGivenUp(code)) continue;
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
    life.seen.add(`a maker's ${tag.members ? "pack" : tag.mode} was kept`);
  }
}

export function check(life, before, after) {
  checkScores(before.score, after.score, life.seen);
  checkGames(life, before, after);
  checkOthers(life, before, after);
  assertKeeps(before, (kind) => after[kind], life.seen);
}
