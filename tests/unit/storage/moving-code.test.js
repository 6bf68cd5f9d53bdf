// The format of a moving code, and what goes into one.
import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { ACHIEVEMENTS, TWISTS } from "../../../www/engine/constants.ts";
import { crc32 } from "../../../www/engine/index.ts";
import { BitWriter } from "../../../www/storage/moving/bits.ts";
import { readCode, SETTINGS, writeCode } from "../../../www/storage/moving/code.ts";
import { seal } from "../../../www/storage/moving/envelope.ts";
import { dayNumbered, summaryOf } from "../../../www/storage/moving/holdings.ts";
import { holdingsOf, pack } from "../../../www/storage/moving/packing.ts";
import { profile } from "../../../www/storage/profile.ts";
import { LAST_MOMENT } from "../../../www/storage/records/schema.ts";
import { meritOf, movedId, QUARTER_MS } from "../../../www/storage/records/scores.ts";
import { importText } from "../../../www/storage/transfer.ts";
import { fixture } from "../../support/fixtures.js";
import { keenPlayer } from "../../support/keen-player.js";
import { loadEngine } from "../support/engine.js";
import { freshStorage } from "../support/storage.js";

await loadEngine();

const FIXTURES = JSON.parse(fixture("moving-1.json"));
/** What is left of 1,200 and 2,000 characters after an address of 60. */
const [QR_ROOM, CHAT_ROOM] = [1140, 1940];

async function holdings(options) {
  freshStorage();
  await importText(profile, JSON.stringify(keenPlayer(options)));
  return holdingsOf(profile);
}

/** Without what a code does not keep: the order, and when an achievement was earned. */
const plain = (held) =>
  JSON.parse(
    JSON.stringify({
      ...Object.fromEntries(
        Object.entries(held).map(([kind, all]) => [kind, Object.fromEntries(all)]),
      ),
      feat: held.feat.map(([name]) => name),
      score: Object.fromEntries(
        held.score.map(([id, best]) => [id, { ...best, merit: meritOf(best) }]),
      ),
    }),
  );

test("the codes of version 1 open as they did", () => {
  for (const { code, holds } of FIXTURES)
    assert.deepEqual(plain(readCode(code)), { puzzle: {}, pack: {}, ...holds });
});

test("the checksum is zlib's", () => assert.equal(crc32("123456789"), 0xcbf43926));

test("achievements keep the places by which codes know them", () => {
  assert.deepEqual(ACHIEVEMENTS.slice(0, 24), FIXTURES[2].holds.feat);
});

test("whatever is written is read back", () => {
  const count = fc.oneof(fc.nat(3000), fc.integer({ min: 0, max: LAST_MOMENT }));
  const records = (id, value) => fc.uniqueArray(fc.tuple(id, value), { selector: ([own]) => own });
  const date = fc
    .oneof(fc.integer({ min: 740_000, max: 740_020 }), fc.nat(3_652_424))
    .map(dayNumbered);
  const text = fc.string({ unit: "binary" }).map((typed) => typed.replaceAll("\0", ""));
  const run = fc.record({ eaten: count, isWon: fc.boolean(), splits: fc.constant([]) });
  const at = fc.nat().map((quarter) => quarter * QUARTER_MS);
  const best = fc.record(
    { name: text, score: count, ms: count, at, merit: count, run },
    { requiredKeys: ["name", "score", "ms", "at"] },
  );
  const table = fc.stringMatching(/^(classic|journey|,|false|0|[0-9]{1,12}|[\w=+-]){1,12}$/);
  const all = fc.record({
    stage: records(fc.integer({ min: 1, max: 999 }).map(String), fc.record({ stars: fc.nat(3) })),
    quest: records(date, fc.record({ medal: fc.nat(3), onTime: fc.boolean() })),
    day: records(date, fc.record({ score: count, onTime: fc.boolean() })),
    feat: fc.subarray([...ACHIEVEMENTS]).map((names) => names.map((name) => [name, { at: 1 }])),
    mode: records(
      fc.stringMatching(/^[a-z]{1,12}$/),
      fc.record({ longest: count, twists: fc.subarray([...TWISTS]) }),
    ),
    score: records(table, best).map((bests) =>
      bests.map(([name, one]) => [movedId(name, one), one]),
    ),
    setting: records(fc.constantFrom(...SETTINGS), fc.oneof(text, fc.boolean())),
    puzzle: records(
      fc.oneof(fc.integer({ min: 1, max: 999 }).map(String), date),
      fc.record({ stars: fc.constantFrom(1, 2), onTime: fc.boolean() }),
    ).map((all) => all.map(([id, own]) => [id, { ...own, onTime: own.onTime && id.length > 3 }])),
    pack: records(
      fc.integer({ min: 0, max: 2 ** 32 - 1 }).map((hash) => hash.toString(36)),
      fc.record({ done: fc.nat(2 ** 20), place: fc.nat(19), at: fc.constant(0) }),
    ),
  });
  const property = fc.property(all, (held) =>
    assert.deepEqual(plain(readCode(writeCode(held))), plain(held)),
  );
  fc.assert(property, { seed: 1, numRuns: 100 });
});

test("a code that is cut anywhere says so, and one with any symbol changed is refused", () => {
  const { code } = FIXTURES[1];
  for (let at = 0; at < code.length; at++) {
    assert.equal(readCode(code.slice(0, at)), "cut");
    const changed = code.slice(0, at) + (code[at] === "A" ? "B" : "A") + code.slice(at + 1);
    assert.match(readCode(changed), at === 1 || at === 2 ? /cut|damaged/ : /damaged/);
  }
});

test("a later version, or an achievement of a later release, is newer", () => {
  const checksum = crc32("2AA").toString(2).padStart(35, "0");
  const letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdef";
  assert.equal(
    readCode(`2AA${checksum.replace(/.{5}/g, (bits) => letters[Number.parseInt(bits, 2)])}`),
    "newer",
  );
  const out = new BitWriter();
  for (let series = 0; series < 3; series++) out.number(0);
  out.subset([...ACHIEVEMENTS, "later"], ["later"]);
  assert.equal(readCode(seal(out.bits)), "newer");
});

test("made-up bits under a right checksum give a refusal, or no more than a code is long", () => {
  const endless = new BitWriter();
  endless.number(2 ** 50);
  assert.equal(readCode(seal(endless.bits.padEnd(24_000, "1"))), "damaged");
  const bits = fc.string({ unit: fc.constantFrom(..."0111"), size: "large" });
  const property = fc.property(bits, (body) => {
    const read = readCode(seal(body));
    assert.ok(JSON.stringify(read).length < 200 + 50 * body.length);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test("a keen player fits a QR code, and with the time of every stage a chat", async () => {
  const nothing = { bests: 0, days: 0, packs: 0 };
  const { held, leftOut } = pack(await holdings({ stageTimes: false }), QR_ROOM);
  assert.deepEqual(leftOut, nothing);
  assert.deepEqual(summaryOf(held), {
    stars: 81,
    medals: 365,
    streak: 365,
    achievements: 28,
    bests: 36,
    settings: 5,
  });
  assert.deepEqual(pack(await holdings(), CHAT_ROOM).leftOut, nothing);
});

test("bests give way from the end, where the stages' times are, and are counted", async () => {
  const all = await holdings({ tables: 300 });
  const { code, held, leftOut } = pack(all, QR_ROOM);
  assert.ok(code.length <= QR_ROOM && code.length > QR_ROOM - 40);
  assert.deepEqual(leftOut, { bests: 340 - readCode(code).score.length, days: 0, packs: 0 });
  assert.ok(all.score.slice(-40).every(([id]) => id.startsWith("journey,")));
  assert.deepEqual(held.score, all.score.slice(0, held.score.length));
});

test("of too many packs it keeps the latest, and counts the others", async () => {
  const played = Array.from({ length: 300 }, (_, at) => [
    at.toString(36),
    { done: 1, place: 1, at },
  ]);
  freshStorage();
  await importText(profile, JSON.stringify({ tanchi: 1, pack: Object.fromEntries(played) }));
  const { code, leftOut } = pack(holdingsOf(profile), QR_ROOM);
  const ids = readCode(code).pack.map(([id]) => Number.parseInt(id, 36));
  assert.ok(code.length <= QR_ROOM && ids.length > 100 && leftOut.packs > 0);
  assert.deepEqual([Math.min(...ids), ids.length], [leftOut.packs, 300 - leftOut.packs]);
});

test("of too many days it keeps the latest, and an old streak that has unlocked a skin", async () => {
  const all = await holdings({ days: 4000 });
  all.day = [];
  all.quest = all.quest.map(([date, quest]) => [date, { ...quest, onTime: date < "2017" }]);
  const { code, leftOut } = pack(all, QR_ROOM);
  const read = readCode(code);
  assert.deepEqual([leftOut.days, summaryOf(read).streak], [4000 - read.quest.length, 30]);
  assert.equal(read.quest.at(-1)[0], "2027-03-01");
});
