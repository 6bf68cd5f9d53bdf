// What the maker writes, reads back and keeps.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { beforeEach, test } from "node:test";
import fc from "fast-check";
import { Game, MODES } from "../../../www/engine/index.ts";
import { findFlaws, readSketch } from "../../../www/engine/maker.ts";
import { readPasted } from "../../../www/pages/editor/pasted.ts";
import { frame, link, scriptAndTag, scriptTrouble } from "../../../www/pages/editor/snippets.ts";
import { faultOf, optionsOf, pick, published } from "../../../www/pages/editor/tag.ts";
import { Form } from "../../../www/pages/embed/form.ts";
import { forReaders, levelFrom, proofOf, withRun } from "../../../www/pages/maker/level.ts";
import { Maker } from "../../../www/pages/maker/maker.ts";
import { allLevels, emptyOldBin, storedLevels } from "../../../www/pages/maker/stored-levels.ts";
import { profile } from "../../../www/storage/profile.ts";
import { importText } from "../../../www/storage/transfer.ts";
import { DAY_MS, stopClock } from "../support/app.js";
import { drawing, level, run } from "../support/levels.js";
import { exportText, freshStorage } from "../support/storage.js";

beforeEach(() => freshStorage());

const PAGE = "https://example.com/snake/";
const MAP = "..>.f.f./......../..xx..../........";
const openMaker = () => new Maker("en", () => {});

const WAYS = {
  snippet: (tag) => scriptAndTag("/tanchi.js", tag, "Not loaded").replace(/^<script.*\n/, ""),
  frame: (tag) => frame(link(PAGE, tag), tag.label ?? "Tanchi", 1),
  link: (tag) => link(PAGE, tag),
  "link in a chat": (tag) => `Try this: ${link(PAGE, tag)}?from=singlemessage 快来`,
};

test("a level comes back unchanged from its snippet, its frame and its link, with or without its run", () => {
  let proved = 0;
  const comesBack = (drawn, isTried) => {
    const made = (isTried && withRun(drawn, run(drawn))) || drawn;
    proved += Number(!!made.challenge);
    for (const [way, write] of Object.entries(WAYS)) {
      assert.deepEqual(levelFrom(readPasted(write(published(forReaders(made))))), made, way);
    }
  };
  fc.assert(fc.property(level, fc.boolean(), comesBack), { numRuns: 400, seed: 17 });
  assert.ok(proved > 40, `only ${proved} had a run`);
});

test("a drawing comes back unchanged from its text, playable or not", () => {
  const comesBack = (map) => {
    const texts = [
      map,
      map.replaceAll("/", "\r\n"),
      encodeURIComponent(map),
      map.replace(">", "&gt;").replace("<", "&lt;"),
    ];
    for (const text of texts) assert.equal(levelFrom(readPasted(text)).map, map);
    assert.equal(readSketch(map.replaceAll("/", "\n")), map);
  };
  fc.assert(fc.property(drawing, comesBack), { numRuns: 300, seed: 17 });
});

test("what the first release wrote opens, and so does a code of any mode", () => {
  const query = "mode=classic&level=2&wrap&map=..%3E../.xx../...../...../&theme=dark";
  for (const text of [
    '<script src="/tanchi.js" defer></script>\n<tanchi-snake mode="classic" level="2" wrap map="..&gt;../.xx../...../...../" theme="dark"></tanchi-snake>',
    "<tanchi-snake level=”2″ wrap theme=“dark” map=”\n..>..\n.##..\n.....\n.....”></tanchi-snake>",
    `<iframe src="${PAGE}?${query.replaceAll("&", "&amp;")}" title="Tanchi"></iframe>`,
    `<a href="/index.html?${query}">Play</a>`,
    `file:///C:/snake/index.html?${query}`,
  ]) {
    const expected = { level: "2", wrap: "true", map: "..>../.xx../...../.....", theme: "dark" };
    assert.deepEqual(pick(levelFrom(readPasted(text)), Object.keys(expected)), expected, text);
  }
  for (const file of ["codes", "codes-2", "codes-company", "codes-outings"]) {
    for (const { code } of JSON.parse(readFileSync(`tests/fixtures/${file}.json`, "utf8"))) {
      const { cols, rows, seed } = Game.watch(code).state();
      for (const text of [
        code,
        `Tanchi: 10 points. Can you beat it?\n${PAGE}#replay=Ann:${code}`,
        `${PAGE}#/post?tanchi-replay=${code}`,
      ]) {
        const opened = levelFrom(readPasted(text));
        assert.deepEqual([opened.map.length, opened.seed], [(cols + 1) * rows - 1, `${seed}`]);
        assert.equal(faultOf(forReaders(opened)), undefined);
      }
    }
  }
});

test("the name on a run survives each way", () => {
  const drawn = levelFrom({ map: MAP, goal: "2" });
  const tag = published({ challenge: `Ann Lee? *小明* (a/b):${run(drawn)}` });
  for (const write of Object.values(WAYS)) assert.deepEqual(published(readPasted(write(tag))), tag);
});

test("what stands around a pasted thing makes no difference", () => {
  const code = run(levelFrom({ map: MAP }));
  for (const [text, tag] of [
    ["a.example/snake/?mode=digits", { mode: "digits" }],
    ['{{< tanchi mode="digits" >}}', { mode: "digits" }],
    [
      '<tanchi-snake mode="digits"></tanchi-snake><script src="/comments.js"></script>',
      { mode: "digits" },
    ],
    [`小明：${code}`, { challenge: `小明:${code}` }],
    [`"${MAP}"`, { map: MAP }],
    [`\`\`\`text\n${MAP}\n\`\`\``, { map: MAP }],
  ]) {
    assert.deepEqual(readPasted(text), tag);
  }
});

test("each deleted level can be brought back, and another mode's game says what it has become", () => {
  const maker = openMaker();
  for (const text of [MAP, "?mode=frogs"]) maker.open(text);
  assert.match(maker.warning, /game of Frogs/);
  const before = storedLevels();
  for (const entry of before) maker.delete(...entry);
  maker.undo();
  assert.deepEqual(storedLevels(), []);
  const later = openMaker();
  for (const [id, { tag }] of allLevels()) later.show(id, tag);
  assert.deepEqual(new Set(storedLevels().map(([id]) => id)), new Set(before.map(([id]) => id)));
});

test("a run proves only the level that it cleared, and only a better one replaces it", () => {
  const drawn = levelFrom({ map: MAP, goal: "2" });
  assert.equal(withRun(drawn, run(drawn, { steps: 2 })), undefined);
  const proved = withRun(drawn, run(drawn));
  const faster = withRun(proved, run(proved, { boost: true }));
  assert.ok(proofOf(faster).elapsedMs < proofOf(proved).elapsedMs);
  assert.equal(withRun(faster, proved.challenge), undefined);
  for (const change of [
    { goal: "1" },
    { level: "9" },
    { seed: "1" },
    { twists: "night" },
    { map: MAP.replace("xx", "x.") },
  ]) {
    assert.equal(published(forReaders({ ...proved, ...change })).challenge, undefined);
  }
  const piloted = new Game(optionsOf(proved));
  piloted.setAutopilot(true);
  piloted.keypress("Enter");
  while (piloted.state().phase === "running") piloted.step();
  assert.equal(withRun({ ...drawn, seed: proved.seed }, piloted.save()), undefined);
});

test("what cannot be opened names its cause and place, and leaves the drawing as it was", () => {
  const maker = openMaker();
  maker.open(MAP);
  const [before, code] = [maker.tag, run(maker.tag)];
  for (const [text, message] of [
    ["Dear all,\nsee you\nnext week\nAnn", /row 1, column 1: “D” has no meaning/],
    ['<tanchi-snake gaol="5"></tanchi-snake>', /no attribute “gaol”/],
    ['<tanchi-snake label="Cut" map="..>./..', /cut short/],
    [`${PAGE}?label=Cut`, /cut short/],
    ["..>./.../..../....", /row 2, column 4: every row/],
    [".".repeat(3_000_000), /at most 65,536/],
    [code.slice(0, -3), /cut short/],
    [`${PAGE}#replay=${code.slice(0, -3)}`, /cut short/],
    ['<tanchi-snake level="12"></tanchi-snake>', /“level” cannot be “12”/],
    ["https://myblog.example/2027/post/", /no game in it/],
    [`${PAGE}?twists=lava`, /no twist called “lava”/],
  ]) {
    assert.equal(maker.open(text), false);
    assert.match(maker.refusal, message);
    assert.deepEqual([maker.tag, storedLevels().length], [before, 1]);
  }
});

test("levels are exported with the rest, and an import puts a changed one beside its original", async () => {
  const maker = openMaker();
  maker.open(MAP);
  maker.open(link(PAGE, { ...maker.output, look: "lcd" }));
  const [file, original] = [await exportText(), maker.tag];
  const maps = () =>
    storedLevels()
      .map(([, { tag }]) => tag.map)
      .sort();
  assert.deepEqual(maps(), [MAP]);
  maker.clear();
  for (const _ of [1, 2]) await importText(profile, file);
  assert.deepEqual(maps(), [maker.map, MAP]);
  freshStorage();
  await importText(profile, file);
  assert.deepEqual(openMaker().tag, original);
});

test("a map with signs that have no meaning opens with those cells crossed", () => {
  const maker = openMaker();
  assert.equal(maker.open("..>./..S./..../?..."), true);
  assert.deepEqual(findFlaws(maker.map, false, false), [
    { x: 2, y: 1 },
    { x: 0, y: 3 },
  ]);
  assert.match(maker.problem, /“S” has no meaning/);
});

test("a deleted level waits thirty days", (t) => {
  stopClock(t);
  const maker = openMaker();
  maker.open(MAP);
  maker.delete(...storedLevels()[0]);
  const left = [29, 2].map((days) => {
    t.mock.timers.setTime(Date.now() + days * DAY_MS);
    emptyOldBin();
    return allLevels().length;
  });
  assert.deepEqual(left, [1, 0]);
});

test("an old link of one's own level takes neither its better run nor its look", () => {
  const maker = openMaker();
  maker.open(`?map=${MAP}&goal=2&seed=1`);
  maker.offerRun(run(maker.tag));
  const [slow, old] = [maker.tag, link(PAGE, maker.output)];
  maker.offerRun(run(maker.tag, { boost: true }));
  maker.change({ look: "lcd", "snake-color": "0a84ff" });
  const [newer, newerLink] = [maker.tag, link(PAGE, maker.output)];
  const later = openMaker();
  later.open(old);
  assert.deepEqual([later.tag, storedLevels().length], [newer, 1]);
  later.replace(slow);
  later.open(newerLink);
  assert.deepEqual(later.tag, { ...slow, challenge: newer.challenge });
  later.undo();
  assert.deepEqual(later.tag, slow);
});

test("a look chosen on the Embed screen stays with the level, and its rules are left alone", () => {
  const maker = openMaker();
  maker.open(MAP);
  const [before, form] = [maker.tag, new Form("en", () => {})];
  form.open(link(PAGE, maker.output));
  form.change({ "snake-color": "0a84ff" });
  form.change({ label: "Mine" });
  form.change({ script: "/js/snake.js" });
  form.change({ goal: 3 });
  assert.deepEqual(openMaker().tag, { ...before, "snake-color": "0a84ff", label: "Mine" });
  assert.deepEqual(new Form("en", () => {}).tag, form.tag);
});

test("`locked` is the same after a visit to the maker", () => {
  for (const locked of [undefined, "true"]) {
    freshStorage();
    const [form, maker] = [new Form("en", () => {}), openMaker()];
    form.change({ locked });
    maker.open(link(PAGE, form.tag));
    form.open(link(PAGE, maker.output));
    assert.equal(form.output.locked, locked);
  }
});

test("a goal that the board has no room for is named", () => {
  const form = new Form("en", () => {});
  form.change({ cols: 4, rows: 4, goal: 13 });
  assert.equal(form.caution, "");
  form.change({ goal: 50 });
  assert.match(form.caution, /full after 13 foods.*50/);
});

test("the Embed screen reads back its own snippet and link in every mode", () => {
  for (const mode of MODES) {
    const form = new Form("en", () => {});
    form.change({
      twists: "mirror night",
      goal: 7,
      seed: 3,
      label: "A & B",
      "food-color": "00ff00",
    });
    form.chooseMode(mode);
    if (form.fault?.problem === "no-room") form.change({ twists: "night" });
    const { output } = form;
    assert.equal(output.mode, mode);
    for (const write of Object.values(WAYS)) {
      const other = new Form("en", () => {});
      other.open(write(output));
      assert.deepEqual(other.output, output);
    }
  }
});

test("a script's address gets a hint unless it will work", () => {
  const hints = {
    " ": "blank",
    "www.myblog.com/tanchi.js": "noScheme",
    "myblog.cn/js/tanchi.js": "noScheme",
    "https:/myblog.com/tanchi.js": "noScheme",
    "C:\\blog\\tanchi.js": "onDisk",
    "file:///home/a/tanchi.js": "onDisk",
    "/Users/ann/blog/tanchi.js": "onDisk",
    "js/tanchi.js": "relative",
    "https://myblog.com/": "notScript",
    "http://myblog.com/tanchi.js": "insecure",
    "http://127.0.0.1:8080/tanchi-lite.js": "local",
    "/tanchi.js": undefined,
    "/tanchi/tanchi-lite.js": undefined,
    "//cdn.example.com/tanchi.js?v=2": undefined,
    "https://myblog.com/tanchi.js": undefined,
  };
  assert.deepEqual(Object.keys(hints).map(scriptTrouble), Object.values(hints));
});
