// What the maker writes, reads back and keeps.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { beforeEach, test } from "node:test";
import fc from "fast-check";
import { catalogue, clashOf, Game, loadEngine, modes } from "../../www/engine/index.ts";
import { loadMaker, paintSketch, readSketch, resizeSketch } from "../../www/engine/maker.ts";
import { Form } from "../../www/site/embed/form.ts";
import { blankLevel, forReaders, levelFrom, proofOf, withRun } from "../../www/site/maker/level.ts";
import { storedLevels, Workshop } from "../../www/site/maker/workshop.ts";
import { readPasted } from "../../www/site/studio/pasted.ts";
import { frame, link, scriptAndTag, scriptTrouble } from "../../www/site/studio/snippets.ts";
import { faultOf, optionsOf, pick, published, tagOf } from "../../www/site/studio/tag.ts";
import { removeAll } from "../../www/storage/commit.ts";
import { exportText, importText } from "../../www/storage/transfer.ts";
import { towardsFood } from "../browser/support/player.js";
import { freshStorage } from "./support/storage.js";

await Promise.all([loadEngine(), loadMaker()]);
beforeEach(() => freshStorage());

const PAGE = "https://example.com/snake/";
const MAP = "..>.f.f./......../..xx..../........";
const openShop = () => new Workshop("en", () => {});

function run(level, { boost = false, steps = 300 } = {}) {
  const game = new Game(optionsOf(level));
  game.keypress("Enter");
  if (boost) game.keypress("KeyB");
  for (let step = 0; step < steps && game.state().phase === "running"; step++) {
    game.turn(towardsFood(game.state()));
    game.step();
  }
  return game.save();
}

const place = fc.tuple(fc.nat(63), fc.nat(63));
const stroke = fc.record({
  brush: fc.constantFrom("rock", "food", "food", "ice", "portal", "snake", "floor"),
  shape: fc.constantFrom("pen", "line", "box", "block"),
  symmetry: fc.constantFrom("none", "none", "both", "turned"),
  path: fc.array(place, { minLength: 1, maxLength: 2 }),
});
const side = fc.oneof({ weight: 9, arbitrary: fc.integer({ min: 4, max: 16 }) }, fc.constant(64));
const drawing = fc
  .tuple(side, side, fc.array(stroke, { maxLength: 4 }))
  .map(([cols, rows, strokes]) =>
    strokes.reduce(
      (map, { path, ...tools }) =>
        paintSketch(map, { ...tools, path: path.map(([x, y]) => [x % cols, y % rows]) }),
      resizeSketch(blankLevel().map, "", cols, rows).map,
    ),
  );

const AWKWARD = [
  "#replay=A",
  "&amp;",
  '"><b>',
  "?from=a",
  "{{ x }}",
  "=“a”",
  "%41",
  "+",
  "。",
  "小明",
  ").",
  ":ok:",
  "map=",
  " ",
];
const label = fc
  .array(fc.oneof(fc.constantFrom(...AWKWARD), fc.string({ unit: "grapheme", maxLength: 3 })), {
    maxLength: 6,
  })
  .map((parts) => parts.join(""));
const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 3 });
const goTogether = (twists) => twists.every((one) => twists.every((other) => !clashOf(one, other)));

const level = fc
  .record({
    label,
    map: drawing,
    level: fc.integer({ min: 1, max: 9 }),
    foods: fc.integer({ min: 1, max: 5 }),
    wrap: fc.boolean(),
    seed: maybe(fc.nat(2 ** 31)),
    goal: maybe(fc.integer({ min: 1, max: 3 })),
    seconds: maybe(fc.integer({ min: 5, max: 3600 })),
    twists: fc.subarray(catalogue().twists, { maxLength: 2 }).filter(goTogether),
    look: maybe(fc.constantFrom("lcd", "garden")),
    "snake-color": maybe(fc.constantFrom("0a84ff", "royalblue", "rgb(1 2 3)")),
    muted: fc.boolean(),
    "share-url": maybe(fc.constant("https://example.com/a_b/?c=1&d=2")),
  })
  .map(tagOf)
  .filter((tag) => !faultOf(tag))
  .map(levelFrom);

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
  const shop = openShop();
  for (const text of [MAP, "?mode=frogs"]) shop.open(text);
  assert.match(shop.warning, /game of Frogs/);
  const before = storedLevels();
  for (const entry of before) shop.delete(...entry);
  shop.undo();
  assert.deepEqual(storedLevels(), []);
  for (const [id, { tag }] of [...shop.deleted]) shop.show(id, tag);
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
  const shop = openShop();
  shop.open(MAP);
  const [before, code] = [shop.tag, run(shop.tag)];
  for (const [text, message] of [
    ["..>./..S./..../....", /row 2, column 3: “S” has no meaning/],
    ["..>./.../..../....", /row 2, column 4: every row/],
    [".".repeat(3_000_000), /at most 65,536/],
    [code.slice(0, -3), /cut short/],
    [`${PAGE}#replay=${code.slice(0, -3)}`, /cut short/],
    ['<tanchi-snake level="12"></tanchi-snake>', /“level” cannot be “12”/],
    ["https://myblog.example/2027/post/", /no game in it/],
    [`${PAGE}?twists=lava`, /no twist called “lava”/],
  ]) {
    assert.equal(shop.open(text), false);
    assert.match(shop.refusal, message);
    assert.deepEqual([shop.tag, storedLevels().length], [before, 1]);
  }
});

test("levels are exported with the rest, and an import puts a changed one beside its original", () => {
  const shop = openShop();
  shop.open(MAP);
  shop.open(link(PAGE, { ...shop.output, look: "lcd" }));
  const [file, original] = [exportText(), shop.tag];
  const maps = () =>
    storedLevels()
      .map(([, { tag }]) => tag.map)
      .sort();
  assert.deepEqual(maps(), [MAP]);
  shop.clear();
  for (const _ of [1, 2]) importText(file);
  assert.deepEqual(maps(), [shop.map, MAP]);
  removeAll();
  importText(file);
  assert.deepEqual(openShop().tag, original);
});

test("a full list says so, keeps what it has, and takes the level once one is deleted", () => {
  const shop = openShop();
  const large = () => ({ ...blankLevel(), ...tagOf(resizeSketch(MAP, "", 64, 64)) });
  for (let count = 0; count < 100 && !shop.warning; count++) shop.create(large());
  assert.match(shop.warning, /no room/);
  const full = storedLevels();
  assert.ok(full.every(([id]) => id !== shop.history.id));
  shop.delete(...full[0]);
  assert.equal(shop.warning, "");
  assert.ok(storedLevels().some(([id]) => id === shop.history.id));
});

test("the Embed screen reads back its own snippet and link in every mode", () => {
  for (const mode of modes()) {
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
    "/tanchi.js": undefined,
    "//cdn.example.com/tanchi.js?v=2": undefined,
    "https://myblog.com/tanchi.js": undefined,
  };
  assert.deepEqual(Object.keys(hints).map(scriptTrouble), Object.values(hints));
});
