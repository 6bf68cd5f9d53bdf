// Links as people really send and type them.
import assert from "node:assert/strict";
import { test } from "node:test";
import { publicAddress, readAddress, withoutReplay } from "../../../www/core/address/address.ts";
import { readLink } from "../../../www/engine/index.ts";
import "../support/app.js";
import { fixture } from "../../support/fixtures.js";

const SITE = "https://example.com/snake/";
const CODES = JSON.parse(fixture("codes.json")).map(({ code }) => code);

const read = (tail) => readAddress(new URL(SITE + tail).href);
const parametersOf = (tail) => Object.fromEntries(read(tail).parameters);

const SENT = {
  "as it is": (code) => `#replay=${code}`,
  "with WeChat's query after it": (code) => `#replay=${code}?from=singlemessage&isappinstalled=0`,
  "with a query before it": (code) => `?from=timeline#replay=${code}`,
  "with a tracker": (code) => `#replay=${code}&utm_source=chat`,
  "with its = escaped": (code) => `#replay%3D${code}`,
  "with its # escaped too": (code) => `%23replay%3d${code}`,
  "escaped twice": (code) => `#replay%253D${code}`,
  "in capitals": (code) => `#REPLAY=${code}`,
  "after a router's slash": (code) => `#/replay=${code}`,
  "at the end of a sentence": (code) => `#replay=${code}).`,
  "in a Chinese sentence": (code) => `#replay=${code}，快来挑战！`,
  "in bold": (code) => `#replay=${code}**`,
  "with Markdown's backslashes": (code) => `#replay=${code.replace(/[-_]/g, "\\$&")}`,
  "broken over lines": (code) => `#replay=${code.replace(/.{9}/g, "$&%0A")}`,
  "with unseen spaces": (code) => `#replay=${code.replace(/.{9}/g, "$&\u200b")}`,
};

for (const [how, send] of Object.entries(SENT)) {
  test(`a replay opens ${how}`, () => {
    for (const code of CODES) assert.equal(readLink(read(send(code)).replay).code, code);
  });
}

test("a post's replay is told from the post's own fragment", () => {
  assert.deepEqual(
    ["#tanchi-replay%3DA", "#tanchi\\-replay=A", "#replay=A", "#my-replay=A"].map(
      (tail) => read(tail).postReplay,
    ),
    ["A", "A", undefined, undefined],
  );
});

test("a query is read without what was added to it", () => {
  for (const tail of [
    "?mode=frogs&level=4",
    "?mode=frogs&amp;level=4",
    "?mode=frogs&amp;amp;level=4",
    "?mode=frogs&#038;level=4",
    "?mode%3Dfrogs%26level%3D4",
    "?level=4&mode=frogs.",
    "?level=4&mode=frogs).",
    "?level=4&mode=frogs。快来玩",
    "?Mode=frogs&LEVEL=4/",
    "?mode=frogs&level=4#comments",
  ]) {
    assert.deepEqual(parametersOf(tail), { mode: "frogs", level: "4" }, tail);
  }
  assert.deepEqual(parametersOf("?mode=frogs?from=chat"), { mode: "frogs", from: "chat" });
});

test("a map keeps the rocks that were typed as #", () => {
  for (const map of [
    "######/#..>.#/#....#/######",
    "....../..>..#/....../......",
    "..../..>./..../...#",
  ]) {
    assert.deepEqual(parametersOf(`?map=${map}`), { map });
    assert.deepEqual(parametersOf(`?map=${map}.`), { map });
    assert.deepEqual(parametersOf(`?map=${map}&level=2`), { map, level: "2" });
    assert.deepEqual(parametersOf(`?map=${map}#replay=A`), { map });
  }
  assert.deepEqual(parametersOf("?map=..../..>./..../....#top"), { map: "..../..>./..../...." });
});

test("an address loses its replay and nothing else", () => {
  assert.equal(withoutReplay(`${SITE}?p=7#tanchi-replay=A`), `${SITE}?p=7`);
  assert.equal(withoutReplay(`${SITE}?replay=A&lang=zh`, true), `${SITE}?lang=zh`);
  assert.equal(withoutReplay(`${SITE}?replay=A#top`), `${SITE}?replay=A#top`);
});

test("twists are read whatever is between them, and a sentence after them is not one", () => {
  for (const [typed, found] of [
    ["ice,night", "ice,night"],
    ["ice+night", "ice night"],
    ["ice，night", "ice,night"],
    ["ice、night，快来玩！", "ice,night"],
    ["ice%2Cnight).", "ice,night"],
  ]) {
    assert.deepEqual(parametersOf(`?twists=${typed}`), { twists: found });
  }
});

test("a map with rocks as # keeps the food, ice and portals that follow them", () => {
  const map = "..>.#f/a.ii.b/c..c../b....a";
  assert.equal(parametersOf(`?map=${map}`).map, map);
  assert.equal(parametersOf("?map=..>.#f%0Aa.i..a").map, "..>.#f\na.i..a");
});

test("a link to a post leaves out what is about its reader, and keeps what may find the post", () => {
  for (const [tail, kept] of [
    ["?unapproved=3&moderation-hash=dcd9#comment-3", ""],
    ["?p=7&unapproved=3&moderation-hash=dcd9&lang=zh", "?p=7&lang=zh"],
    ["?replytocom=4&p=7&preview_nonce=ab", "?p=7"],
    ["?not-unapproved=1", "?not-unapproved=1"],
    ["q.html?email=a@b.example&key=SECRET", "q.html"],
    ["?to=a%40b.example&id=3&access_token=x&PHPSESSID=y&utm_source=z&fbclid=1", "?id=3"],
    ["?author=2&keyword=snake&title=Why?&design=1", "?author=2&keyword=snake&title=Why?&design=1"],
  ]) {
    assert.equal(publicAddress(`https://a.example/${tail}`), `https://a.example/${kept}`);
  }
});

test("a post's canonical address is used if it is of this very page", () => {
  for (const [tail, canonical, kept] of [
    ["snake/?r=4f2a", "snake/", "snake/"],
    ["?p=7&r=4f2a", "?p=7", "?p=7"],
    ["second/?page=2", "first/", "second/?page=2"],
    ["?post=7", "", "?post=7"],
  ]) {
    const [href, given, expected] = [tail, canonical, kept].map(
      (own) => `https://a.example/${own}`,
    );
    assert.equal(publicAddress(href, given), expected);
  }
});
