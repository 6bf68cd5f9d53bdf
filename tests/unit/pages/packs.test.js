// Puzzles and packs in the maker.
import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import "../../../www/core/text/both.ts";
import { Game } from "../../../www/engine/index.ts";
import "../../../www/features/puzzle-part.ts";
import { openPack } from "../../../www/features/packs/reading.ts";
import { frame, link, scriptAndTag } from "../../../www/pages/editor/snippets.ts";
import { Solver } from "../../../www/pages/editor/solver.ts";
import { blankPuzzle } from "../../../www/pages/maker/level.ts";
import { Maker } from "../../../www/pages/maker/maker.ts";
import { blankPack, withMembers } from "../../../www/pages/maker/pack.ts";
import { emptyOldBin, memberIds, storedLevels } from "../../../www/pages/maker/stored-levels.ts";
import { profile } from "../../../www/storage/profile.ts";
import { importText } from "../../../www/storage/transfer.ts";
import { fixture } from "../../support/fixtures.js";
import "../support/levels.js";
import { exportText, freshStorage } from "../support/storage.js";

const PAGE = "https://example.com/snake/";
const SMALL = "..../...e/>>h./xxxx";
const VAST = "......xe/.f.f.fxx/......../f.f.f.f./>>>h.oo./xxxxxxxx";
const { packs, refused } = JSON.parse(fixture("packs.json"));
const [{ text: PACK }] = packs;

beforeEach(() => void freshStorage());

function opened(text) {
  const maker = new Maker("en", () => {});
  assert.ok(maker.open(text), `${text}: ${maker.refusal}`);
  return maker;
}

const waysOf = (output) => [
  link(PAGE, output),
  `快来玩：${link(PAGE, output)}，很好玩！`,
  `[play](${link(PAGE, output).replaceAll("_", "\\_")})`,
  link(PAGE, output).replace(/.{60}/g, "$&\n"),
  scriptAndTag("/tanchi.js", output, "Not loaded"),
  frame(link(PAGE, output), "Tanchi", 1),
];

test("a puzzle opens from its map, its code and all that the maker writes, and never with its moves", () => {
  const { output } = opened(SMALL);
  assert.deepEqual(output, { look: "auto", locked: "true", mode: "puzzle", map: SMALL });
  const solved = new Game({ mode: "puzzle", map: SMALL });
  for (const way of solved.solve()) solved.turn(way);
  const maps = ["…。\n…Ｅ\n》》Ｈ。\n＃＃＃＃", `\`\`\`\n${SMALL.replaceAll("/", "\n")}\n\`\`\``];
  for (const text of [...waysOf(output), ...maps, solved.save(), `${PAGE}#replay=${solved.save()}`])
    assert.deepEqual(opened(text).output, output, text);
  assert.equal(storedLevels().length, 1);
  assert.match(opened("?mode=puzzle&stage=1").map, /h/);
});

test("the solver answers a small puzzle at once, and drops a search that nobody waits for", async (t) => {
  // A busy machine must not use up a task's time before the first look.
  let ms = 0;
  t.mock.method(performance, "now", () => ms++);
  let tell;
  const solver = new Solver(() => tell());
  const { map } = blankPuzzle();
  solver.want([map]);
  assert.equal(solver.verdictOf(map).kind, "solved");
  solver.want([VAST]);
  solver.want([SMALL]);
  assert.equal(solver.verdictOf(SMALL).moves.length, 2);
  assert.equal(solver.verdictOf(VAST).kind, "solving");
  solver.want([VAST]);
  await new Promise((resolve) => {
    tell = resolve;
  });
  assert.match(solver.verdictOf(VAST).kind, /unsolvable|gaveUp/);
});

test("a pack comes back with its levels from all that the maker writes, and only once", () => {
  const { output } = opened(PACK);
  assert.equal(output.pack, PACK);
  for (const text of waysOf(output)) assert.deepEqual(opened(text).output, output, text);
  assert.equal(storedLevels().length, 5);
});

test("one that cannot be read is refused with its cause, and nothing is stored", () => {
  const maker = new Maker("en", () => {});
  for (const { text } of refused) {
    assert.equal(maker.open(`${PAGE}?pack=${text}`), false);
    assert.match(maker.refusal, /pack/);
  }
  assert.deepEqual(storedLevels(), []);
});

test("a pack follows its levels, keeps them from the bin, and is exported with them", async () => {
  const maker = opened(PACK);
  const [{ id }, { tag }] = [maker.history, maker];
  const [first] = memberIds(tag);
  maker.show(first, profile.levels.get(first).tag);
  maker.change({ label: "Renamed" });
  maker.show(id, tag);
  assert.equal(openPack(maker.output.pack).members[0].name, "Renamed");

  profile.commit([profile.levels.write(first, { ...profile.levels.get(first), deletedAt: 1 })]);
  emptyOldBin();
  const [{ output }, text] = [maker, await exportText()];
  freshStorage();
  await importText(profile, text);
  maker.show(id, profile.levels.get(id).tag);
  assert.deepEqual(maker.output, output);
});

test("its texts are cut to their limits, and it needs one to twenty levels that are there", () => {
  const maker = opened(SMALL);
  const { id } = maker.history;
  const typed = { label: "🐍".repeat(81), message: ` a\n\n\n\nb\0${"字".repeat(400)}` };
  maker.create({ ...withMembers(blankPack(), Array(20).fill(id)), ...typed });
  const { title, message } = openPack(maker.output.pack);
  assert.deepEqual([title, message], ["🐍".repeat(80), `a\n\nb ${"字".repeat(295)}`]);
  for (const [ids, problem] of [
    [[], /empty/],
    [[id, "gone"], /Number 2/],
    [Array(21).fill(id), /over 20 levels/],
  ]) {
    maker.replace(withMembers(maker.tag, ids));
    assert.match(maker.problem, problem);
  }
});
