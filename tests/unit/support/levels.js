// Levels at random, and runs of them.
import fc from "fast-check";
import { clashOf, Game, TWISTS } from "../../../www/engine/index.ts";
import { loadMaker, paintSketch, resizeSketch } from "../../../www/engine/maker.ts";
import { faultOf, optionsOf, tagOf } from "../../../www/pages/editor/tag.ts";
import { blankLevel, levelFrom } from "../../../www/pages/maker/level.ts";
import { towardsFood } from "../../support/route.js";
import { loadEngine } from "./engine.js";
import { makerWasm } from "./wasm.js";

await Promise.all([loadEngine(), loadMaker(makerWasm())]);

export function run(level, { boost = false, steps = 300 } = {}) {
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
export const drawing = fc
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

export const level = fc
  .record({
    label,
    map: drawing,
    level: fc.integer({ min: 1, max: 9 }),
    foods: fc.integer({ min: 1, max: 5 }),
    wrap: fc.boolean(),
    seed: maybe(fc.nat(2 ** 31)),
    goal: maybe(fc.integer({ min: 1, max: 3 })),
    seconds: maybe(fc.integer({ min: 5, max: 3600 })),
    twists: fc.subarray([...TWISTS], { maxLength: 2 }).filter(goTogether),
    look: maybe(fc.constantFrom("lcd", "garden")),
    "snake-color": maybe(fc.constantFrom("0a84ff", "royalblue", "rgb(1 2 3)")),
    muted: fc.boolean(),
    locked: fc.constant(true),
    "share-url": maybe(fc.constant("https://example.com/a_b/?c=1&d=2")),
  })
  .map(tagOf)
  .filter((tag) => !faultOf(tag))
  .map(levelFrom);
