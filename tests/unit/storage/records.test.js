import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { DEFAULT_BINDINGS } from "../../../www/engine/index.ts";
import { withoutRoute } from "../../../www/storage/migrations/saves.ts";
import { fingerprint, localDate, profile, slotOf } from "../../../www/storage/profile.ts";
import { rebind } from "../../../www/storage/records/keys.ts";
import { Settings } from "../../../www/storage/settings.ts";
import { tableOf } from "../../../www/storage/tables.ts";
import { fixture } from "../../support/fixtures.js";
import { freshStorage, record } from "../support/storage.js";

const RELEASED = JSON.parse(fixture("storage-1.json"));
const RELEASED_KEYS = JSON.parse(RELEASED["tanchi:setting:keys"]).value;
const HOME = new URL("https://example.com/index.html?utm_source=feed");

const entry = (score) => [`table|${score}`, { name: "", score, ms: 1, at: score }];

beforeEach(() => void freshStorage());

test("slots have the names that the first release gave them", () => {
  freshStorage(RELEASED);
  assert.equal(profile.saves.get(slotOf(HOME, 0, {}))?.code, "1UG8e3nq4pQWbAKVHC");
  const post = new URL("https://example.com/blog/?p=7");
  assert.equal(
    slotOf(post, "game", { wrap: true, mode: "classic" }),
    '["/blog/","game","1flyxv5"]',
  );
});

test("each post of a site that routes by its fragment has its own slot, whatever heading is in view", () => {
  const slot = (hash) => slotOf(new URL(`https://example.com/${hash}`), 0, {});
  const posts = [
    "",
    "#/post-a",
    "#/post-b",
    "#!/post-c",
    "#/post?id=1",
    "#/post?id=2",
    "#/post?p=one",
    "#/post?p=two",
    "#/post?id=5f3a9c0e11d2",
    "#/post?id=5f3a9c0e11d3",
  ];
  assert.equal(new Set(posts.map(slot)).size, posts.length);
  assert.deepEqual(["#/", "#comments", "#tanchi-replay=A"].map(slot), Array(3).fill(slot("")));
  for (const same of ["#/post-a?id=intro", "#/post-a/", "#/post-a?tanchi-replay=A"])
    assert.equal(slot(same), slot("#/post-a"));
  assert.deepEqual(posts.map(slot).map(withoutRoute), Array(posts.length).fill(slot("")));
});

test("a later option changes only the slots of elements that have it", () => {
  const slot = (options) => slotOf(HOME, 0, { seed: "3", ...options });
  const slots = [slot({}), slot({ later: "a" }), slot({ later: "b" }), slot({ other: "a" })];
  assert.equal(new Set(slots).size, 4);
  assert.equal(slot({ later: "a", other: true }), slot({ other: true, later: "a" }));
});

test("tables have the names that the first release gave them", () => {
  freshStorage(RELEASED);
  const classic = { mode: "classic", level: 5, cols: 16, rows: 16, wrap: false, foods: 1 };
  const best = (options) =>
    profile.scores.topFive(tableOf(options, false)).map(([, { score }]) => score);
  assert.deepEqual([best(classic), best({ mode: "daily" })], [[20, 10], [10]]);
});

test("stored keys stay valid when the game gains an action", (t) => {
  freshStorage(RELEASED);
  Object.assign(DEFAULT_BINDINGS, { undo: "KeyU", hint: "KeyI" });
  t.after(() => delete DEFAULT_BINDINGS.undo && delete DEFAULT_BINDINGS.hint);
  // The player has given I to `up`.
  assert.deepEqual(new Settings().get("keys"), {
    ...RELEASED_KEYS,
    restart: "KeyT",
    undo: "KeyU",
    hint: "",
  });
});

test("the key of a newer release's action outlasts a change of another", () => {
  freshStorage({ "tanchi:setting:keys": record({ ...RELEASED_KEYS, undo: "KeyU" }) });
  const stored = new Settings().get("keys");
  const swapped = { ...RELEASED_KEYS, restart: "KeyT", undo: "KeyU", up: "KeyP", pause: "KeyI" };
  assert.deepEqual(rebind(stored, "up", "KeyP"), swapped);
});

test("a pinned setting can be changed for the visit, and is never stored", () => {
  const storage = freshStorage({ "tanchi:setting:theme": record("dark") });
  const settings = new Settings();
  settings.pin("theme", "light");
  settings.set("theme", "contrast");
  assert.equal(settings.get("theme"), "contrast");
  settings.pin("theme", undefined);
  assert.deepEqual([settings.get("theme"), Object.keys(storage).length], ["dark", 1]);
});

test("an unreadable or newer record stays, and ours goes beside it", () => {
  const theirs = { "tanchi:day:d": "{", "tanchi:day:d~": record({}, 2) };
  const storage = freshStorage(theirs);
  const day = { score: 1, onTime: false };
  profile.commit([profile.days.write("d", day)]);
  assert.deepEqual({ ...storage }, { ...theirs, "tanchi:day:d~~": record(day) });
  assert.deepEqual(profile.days.entries(), [["d", day]]);
});

test("a table keeps its best five", () => {
  for (const score of [3, 1, 7, 5, 2, 6, 4])
    profile.commit([profile.scores.write(...entry(score))]);
  assert.deepEqual(
    profile.scores.topFive("table"),
    [7, 6, 5, 4, 3].map((score) => entry(score)),
  );
  assert.equal(profile.scores.entries().length, 5);
});

test("a score ranks by its merit, and one without by its score", () => {
  const [id, low] = entry(1);
  const writes = [[id, { ...low, merit: 6 }], entry(5), entry(7)];
  profile.commit(writes.map((write) => profile.scores.write(...write)));
  const ranked = profile.scores.topFive("table").map(([, { score }]) => score);
  assert.deepEqual(ranked, [7, 1, 5]);
});

test("a streak counts days played on time, and waits for today", () => {
  profile.commit(
    [1, 2, 4].map((back) => profile.days.write(localDate(back), { score: 1, onTime: true })),
  );
  profile.commit([profile.days.write(localDate(3), { score: 1, onTime: false })]);
  assert.equal(profile.streak(), 2);
});

const DUEL = { players: 2, rivals: 0, skill: 2, board: "", wrap: false };

/** An element's settings, which chose a duel for two and then followed others. */
function following(t) {
  const [page, life, settings] = [new EventTarget(), new AbortController(), new Settings()];
  globalThis.addEventListener = page.addEventListener.bind(page);
  t.after(() => {
    life.abort();
    delete globalThis.addEventListener;
  });
  settings.set("company:duel", DUEL);
  settings.follow(() => {}, life.signal);
  return { settings, page };
}

test("another element's theme is taken over, and its players of a duel are not", (t) => {
  const { settings } = following(t);
  const other = new Settings();
  other.set("company:duel", { ...DUEL, players: 3 });
  other.set("theme", "dark");
  assert.deepEqual([settings.get("theme"), settings.get("company:duel")], ["dark", DUEL]);
});

test("another tab's theme is taken over, and its players of a duel are not", (t) => {
  const { settings, page } = following(t);
  const theirs = { "company:duel": { ...DUEL, players: 3 }, theme: "dark" };
  for (const [name, value] of Object.entries(theirs)) {
    const key = `tanchi:setting:${name}`;
    localStorage.setItem(key, record(value));
    page.dispatchEvent(Object.assign(new Event("storage"), { key }));
  }
  assert.deepEqual([settings.get("theme"), settings.get("company:duel")], ["dark", DUEL]);
  assert.equal(new Settings().get("company:duel").players, 3);
});

test("the first release's colour is a skin until one is chosen", () => {
  assert.equal(new Settings().get("skin"), "jade");
  freshStorage({ "tanchi:setting:color": record("amber") });
  assert.equal(new Settings().get("skin"), "tiger");
  new Settings().set("skin", "panda");
  assert.equal(new Settings().get("skin"), "panda");
});

test("the first release's save gets a date and an id for its game, and stays as it was", () => {
  const old = { code: "code", at: new Date(2024, 4, 6, 12).getTime() };
  freshStorage({ "tanchi:save:slot": record(old) });
  const [{ save }] = profile.saves.inSlot("slot");
  assert.deepEqual(save, { ...old, game: fingerprint(old.code + old.at), begunOn: "2024-05-06" });
  assert.deepEqual(profile.saves.get("slot"), old);
});
