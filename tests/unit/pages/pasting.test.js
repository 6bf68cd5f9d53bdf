// Tanchi's own links and snippets, as mail, chat apps, blogs and input methods leave them.
import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { readAddress } from "../../../www/core/address/address.ts";
import { escaped, signed } from "../../../www/core/address/link-writer.ts";
import "../../../www/core/text/both.ts";
import { readLink } from "../../../www/engine/index.ts";
import { frame, link, scriptAndTag } from "../../../www/pages/editor/snippets.ts";
import { omit, published } from "../../../www/pages/editor/tag.ts";
import { forReaders, withRun } from "../../../www/pages/maker/level.ts";
import { Maker } from "../../../www/pages/maker/maker.ts";
import { storedLevels } from "../../../www/pages/maker/stored-levels.ts";
import { fixture } from "../../support/fixtures.js";
import { level, run } from "../support/levels.js";
import { freshStorage } from "../support/storage.js";

const PAGE = "https://example.com/snake/";

const WAYS = {
  link: (tag) => link(PAGE, tag),
  snippet: (tag) => scriptAndTag("https://example.com/tanchi.js", tag, "Not loaded"),
  frame: (tag) => frame(link(PAGE, tag), "Tanchi", 1),
};

const wide = (signs) => (text) =>
  text.replace(signs, (sign) => String.fromCharCode(sign.charCodeAt(0) + 0xfee0));
const cutEvery = (width) => (text) => text.replace(new RegExp(`.{${width}}(?=.)`, "gu"), "$&\n");
const beforeAttributes = (space) => (text) => text.replace(/ (?=[\w-]+=")/g, space);
const quoted = (open, close) => (text) => text.replace(/="([^"]*)"/g, `=${open}$1${close}`);

/** Each of these by itself must give the very level, for the ways named. */
const USUAL = {
  "wrapped at 76": [cutEvery(76), "link"],
  "wrapped at 72 with CRLF": [(text) => cutEvery(72)(text).replaceAll("\n", "\r\n"), "link"],
  "%20 decoded": [(text) => text.replaceAll("%20", " "), "link"],
  "full-width &": [wide(/&/g), "link"],
  "full-width =": [wide(/=/g), "link snippet"],
  "full-width ?": [wide(/\?(?=\w+=)/), "link"],
  "in angle brackets": [(text) => `<${text}>`, "link"],
  "in a letter": [(text) => `Hi Ann,\n\nTry this: ${text}\nThanks\nBob`, "link snippet frame"],
  "in a Chinese sentence": [(text) => `快来玩：${text}，很好玩！`, "link snippet frame"],
  "in Markdown": [(text) => `[play](${text})`, "link"],
  "quoted in a reply": [(text) => text.replace(/^/gm, "> "), "link snippet frame"],
  "ideographic spaces": [beforeAttributes("\u3000"), "snippet frame"],
  "no-break spaces": [beforeAttributes("\xa0"), "snippet frame"],
  "an attribute a line": [beforeAttributes("\n  "), "snippet frame"],
  "in “”": [quoted("“", "”"), "snippet frame"],
  "in ‘’": [quoted("‘", "’"), "snippet frame"],
  "in „“": [quoted("„", "“"), "snippet frame"],
  ellipses: [
    (text) => text.replace(/map=.*/s, (map) => map.replaceAll("...", "…")),
    "link snippet",
  ],
  "full-width slashes": [(text) => text.replace(/map="?[^" &]*/, wide(/\//g)), "link snippet"],
  "&amp;": [(text) => text.replaceAll("&", "&amp;"), "link"],
};

/** These may be refused. */
const HARSH = {
  "wrapped at 76": cutEvery(76),
  "wrapped at 40": cutEvery(40),
  "spaces put in": (text) => text.replace(/\S{50}/g, "$& "),
  "all full-width": wide(/[!-~]/g),
  "en dashes": (text) => text.replaceAll("--", "–"),
  "zero-width breaks": (text) => text.replace(/[/&]/g, "$&\u200b"),
  "a signature": (text) => `${text}\n-- \nSent 2027/03/01 from 3 phones`,
};

const shared = fc
  .tuple(level, fc.boolean())
  .map(([drawn, isTried]) => (isTried && withRun(drawn, run(drawn))) || drawn);

/** The level that the maker stores for a text, or nothing if it refuses it. */
function opened(text) {
  freshStorage();
  const maker = new Maker("en", () => {});
  const isOpen = maker.open(text);
  assert.deepEqual([storedLevels().length, !!maker.refusal], [Number(isOpen), !isOpen]);
  return isOpen ? omit(maker.tag, ["script"]) : undefined;
}

test("what usually happens to a link or a snippet leaves the same level", () => {
  const survives = (made) => {
    for (const [name, [alter, ways]] of Object.entries(USUAL)) {
      for (const way of ways.split(" ")) {
        const text = alter(WAYS[way](published(forReaders(made))));
        assert.deepEqual(opened(text), made, `${way}, ${name}: ${text}`);
      }
    }
  };
  fc.assert(fc.property(shared, survives), { numRuns: 60, seed: 28 });
});

test("several of them, and worse, give the same level or a refusal, and never another level", () => {
  const alterations = [...Object.values(USUAL).map(([alter]) => alter), ...Object.values(HARSH)];
  const outcomes = { same: 0, refused: 0 };
  const isNeverAnother = (made, way, some) => {
    const text = some.reduce(
      (so, at) => alterations[at](so),
      WAYS[way](published(forReaders(made))),
    );
    const tag = opened(text);
    outcomes[tag ? "same" : "refused"]++;
    // A title is free text, in which nobody can tell what was typed from what was done to it.
    if (tag) assert.deepEqual(omit(tag, ["label"]), omit(made, ["label"]), text);
  };
  const some = fc.shuffledSubarray([...alterations.keys()], { minLength: 1, maxLength: 3 });
  const numRuns = Number(process.env.TANCHI_PASTES ?? 1000);
  fc.assert(fc.property(shared, fc.constantFrom(...Object.keys(WAYS)), some, isNeverAnother), {
    numRuns,
    seed: 28,
  });
  assert.ok(outcomes.same > 3 * outcomes.refused && outcomes.refused > 0, JSON.stringify(outcomes));
});

test("the game's page reads a link in angle brackets, or with full-width signs", () => {
  const query = "label=A%EF%BC%86B&goal=5&map=..%3E./..../..../..../";
  const read = (text) =>
    Object.fromEntries(readAddress(new URL(`${PAGE}?${text}`).href).parameters);
  for (const text of [`${query}>`, wide(/[&=]/g)(query)]) assert.deepEqual(read(text), read(query));
  assert.equal(read(query).label, "A＆B");
});

test("a name arrives as it was typed, whatever signs it has", () => {
  const [{ code }] = JSON.parse(fixture("codes.json"));
  const part = fc.constantFrom(..."%:+&#?=/.,!'\"<>_*：，小a1 ", "%20", "%25", "%41", "%E5%B0%8F");
  const name = fc
    .array(part, { minLength: 1, maxLength: 12 })
    .map((parts) => parts.join("").trim());
  const arrives = (sender) => {
    const { replay } = readAddress(new URL(`${PAGE}#replay=${signed(code, escaped(sender))}`).href);
    const { challenge } = Object.fromEntries(
      readAddress(link(PAGE, { challenge: signed(code, sender) })).parameters,
    );
    assert.deepEqual([readLink(replay), readLink(challenge)], Array(2).fill({ sender, code }));
  };
  fc.assert(
    fc.property(
      name.filter(({ length }) => length <= 40),
      arrives,
    ),
    { numRuns: 1000, seed: 28 },
  );
});
