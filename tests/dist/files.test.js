// What the built files hold.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { runInNewContext } from "node:vm";
import {
  firstPart,
  gzippedSize,
  gzippedSizeOfAll,
  MOST_BYTES,
  MOST_FIRST_BYTES,
  MOST_LITE_BYTES,
  previewTags,
} from "../../tools/lib/site.ts";

const built = (name) => readFileSync(`dist/${name}`, "utf8");
const PARTS = `parts/${readdirSync("dist/parts")}`;
const SCRIPTS = ["tanchi.js", "tanchi-lite.js", "lite.js"];

test(`the first part is at most ${MOST_FIRST_BYTES} bytes gzipped, in either language`, () => {
  const bytes = Math.max(...["en", "zh"].map((language) => gzippedSizeOfAll(firstPart(language))));
  assert.ok(bytes <= MOST_FIRST_BYTES, `It is ${bytes}. What is new belongs in a later part.`);
});

test(`the lite script is at most ${MOST_LITE_BYTES} bytes gzipped`, () => {
  const bytes = gzippedSize("dist/tanchi-lite.js");
  assert.ok(bytes <= MOST_LITE_BYTES, `It is ${bytes}.`);
});

test("nothing of the game is in two parts", () => {
  const scripts = readdirSync(`dist/${PARTS}`).filter((name) => name.endsWith(".js"));
  const holders = (mark) => scripts.filter((name) => built(`${PARTS}/${name}`).includes(mark));
  const marks = [
    "attachShadow",
    "lit$",
    "Tap the board to start",
    "The orchard",
    "match_takeChanges",
  ];
  const expected = [["game.js"], ["ui.js"], ["en.js"], ["features.js"], ["storage.js"]];
  assert.deepEqual(marks.map(holders), expected);
});

test(`the whole script is at most ${MOST_BYTES} bytes gzipped`, () => {
  const bytes = gzippedSize("dist/tanchi.js");
  assert.ok(bytes <= MOST_BYTES, `It is ${bytes}.`);
});

test("it does not have the maker and its libraries", () => {
  const [game, studio] = ["tanchi.js", `${PARTS}/studio.js`].map(built);
  for (const mark of ["paintSketch", "Level maker", "IHDR", "onopentag"]) {
    assert.deepEqual([game.includes(mark), studio.includes(mark)], [false, true], mark);
  }
});

test("the scripts are ASCII, which a page in any encoding reads alike", () => {
  for (const name of SCRIPTS) assert.equal(built(name).match(/[^\t\n -~].{0,40}/g), null);
});

test("they do nothing on a server", () => {
  const server = {};
  for (const name of SCRIPTS) runInNewContext(built(name), server);
  assert.deepEqual(server, {});
});

test("each file that travels alone carries the licences of what is in it", () => {
  const holders = {
    "tanchi.js": ["Google LLC", "Jake Archibald", "Alex Crichton"],
    [`${PARTS}/licences.txt`]: ["Google LLC", "Arjun Barrett", "Jake Archibald", "Alex Crichton"],
    "engine.js": ["Alex Crichton"],
    "serve.mjs": ["Luke Edwards"],
  };
  for (const [file, names] of Object.entries(holders)) {
    const [notice = ""] = /\/\*!.*?\*\//s.exec(built(file).replaceAll(/\s+/g, " ")) ?? [];
    for (const words of [...names, "Permission is hereby granted"]) {
      assert.ok(notice.includes(words), `${file}: ${words}`);
    }
  }
});

test("a program written against the first release compiles with its types", () => {
  const tsc = spawnSync("tsc --project tests/released", { shell: true, encoding: "utf8" });
  assert.deepEqual([tsc.stdout, tsc.status], ["", 0]);
});

test("SITE_URL gives shared links a picture", () => {
  assert.equal(readFileSync("dist/preview.png").readUInt32BE(16), 1200);
  assert.equal(previewTags(""), "");
  for (const site of ["https://example.com/a&b", "https://example.com/a&b/index.html"]) {
    assert.ok(previewTags(site).includes('content="https://example.com/a&#38;b/preview.png"'));
  }
});
