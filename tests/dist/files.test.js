// What the built files hold.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { runInNewContext } from "node:vm";
import { gzippedSize, MOST_BYTES, previewTags } from "../../tools/lib/site.ts";

const built = (name) => readFileSync(`dist/${name}`, "utf8");

test(`the game's script is at most ${MOST_BYTES} bytes gzipped`, () => {
  const bytes = gzippedSize("dist/tanchi.js");
  assert.ok(bytes <= MOST_BYTES, `It is ${bytes}.`);
});

test("it does not have the maker and its libraries", () => {
  const [game, studio] = ["tanchi.js", "studio.js"].map(built);
  for (const mark of ["paintSketch", "Level maker", "boostEcc", "onopentag"]) {
    assert.deepEqual([game.includes(mark), studio.includes(mark)], [false, true], mark);
  }
});

test("it is ASCII, which a page in any encoding reads alike", () => {
  assert.equal(built("tanchi.js").match(/[^\t\n -~].{0,40}/g), null);
});

test("it does nothing on a server", () => {
  const server = {};
  runInNewContext(built("tanchi.js"), server);
  assert.deepEqual(server, {});
});

test("each file that travels alone carries the licences of what is in it", () => {
  const holders = {
    "tanchi.js": ["Google LLC", "Arjun Barrett", "Jake Archibald", "Alex Crichton"],
    "studio.js": ["Google LLC", "Arjun Barrett", "Jake Archibald", "Alex Crichton"],
    "engine.js": ["Arjun Barrett", "Alex Crichton"],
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
