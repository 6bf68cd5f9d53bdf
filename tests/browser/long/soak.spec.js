// Seeded random abuse of the element, from every mode and twist.
import { fixture } from "../../support/fixtures.js";
import { generator, IS_LONG_SOAK } from "../support/chance.js";
import { expect, test } from "../support/test.js";
import { finger } from "../support/touch.js";
import { ORCHARD } from "../support/wins.js";
import { expectAWayOut, handling, prepare } from "./support/abuse.js";

test.use({ hasTouch: true });

const SEEDS = IS_LONG_SOAK ? 30 : 2;
const ROUNDS = 11;
const ACTIONS_PER_ROUND = 20;

const MODES =
  "classic digits sprint blocks frogs rush maze matrix daily duel arena journey quest puzzle endless".split(
    " ",
  );

const TWISTS =
  `flying shy magnet bonus shells keys crates poison walls portals mines arrows ice night
  flip gaps mirror moult hunger gentle order tide`.split(/\s+/);

const CODES = [
  "codes",
  "codes-2",
  "codes-company",
  "codes-outings",
  "codes-3",
  "codes-puzzles",
].flatMap((name) =>
  JSON.parse(fixture(`${name}.json`))
    .slice(0, 6)
    .map(({ code }) => code),
);

const { packs } = JSON.parse(fixture("packs.json"));

const VALUES = {
  mode: [...MODES, "pong"],
  twists: [...TWISTS, "ice,portals,mines", "mirror gaps flip", "shy,flying", "lava", "none"],
  goal: ["1", "30", "0"],
  seconds: ["5", "3600"],
  players: ["0", "2", "4"],
  rivals: ["0", "3", "7"],
  skill: ["1", "3", "4"],
  look: ["lcd", "matrix", "frogs", "auto"],
  locked: ["", "off"],
  label: ["<b>一局</b>", "x".repeat(90)],
  challenge: [ORCHARD, ...CODES, "cut"],
  stage: ["13", "40", "41"],
  level: ["1", "9", "0"],
  seed: ["0", "-1"],
  cols: ["4", "5", "64"],
  rows: ["4", "7", "64"],
  wrap: ["", "off"],
  foods: ["5"],
  map: ["..>./..x./..../....", "?"],
  date: ["2027/1/5", "soon"],
  theme: ["dark", "contrast", "pink"],
  lang: ["zh", "en"],
  muted: [""],
  autopilot: ["", "no"],
  replay: [...CODES, "cut"],
  "share-url": ["https://example.com/", "mailto:a"],
  hidden: [""],
  pack: [...packs.map(({ text }) => text), "cut"],
  compact: [""],
  replies: ["textarea", "body", "["],
};

function actions(page, player, thumb, { below, pick }) {
  const { key, control, wait, ...others } = handling(page, player, thumb, { below, pick });
  const attribute = (name = pick(Object.keys(VALUES))) =>
    player.evaluate(
      (game, [n, value]) =>
        value === undefined ? game.removeAttribute(n) : game.setAttribute(n, value),
      [name, below(3) ? pick(VALUES[name]) : undefined],
    );
  return [
    ...[key, control, wait].flatMap((common) => Array(4).fill(common)),
    control,
    control,
    attribute,
    attribute,
    ...Object.values(others),
    () =>
      player.evaluate((game, kind) => {
        const bots = [null, () => "up", () => "north", ({ steps }) => ["up", "left"][steps % 2]];
        game.bot = bots[kind];
      }, below(4)),
    () => page.reload().then(() => player.ready()),
    () => player.pass(8000),
  ];
}

/** The rounds go through every mode and every twist, whatever chance does in them. */
async function setScene(player, round) {
  const scene = { mode: MODES[round % MODES.length], twists: TWISTS[round % TWISTS.length] };
  const mode = await player.evaluate((game, attributes) => {
    for (const name of game.getAttributeNames()) game.removeAttribute(name);
    for (const [name, value] of Object.entries(attributes)) game.setAttribute(name, value);
    // Not every mode takes every twist.
    if (!game.state()) game.removeAttribute("twists");
    game.focus();
    game.start();
    return game.state()?.mode;
  }, scene);
  expect(mode).toBe(scene.mode);
}

for (let seed = 1; seed <= SEEDS; seed++) {
  test(`soak ${seed}: no error, no trap and no stuck screen`, async ({ page, embed }) => {
    test.slow();
    await prepare(page, seed);
    const player = await embed(
      "<tanchi-snake></tanchi-snake>",
      "<style>html { overscroll-behavior: none }</style>",
    );
    const random = generator(seed);
    const all = actions(page, player, await finger(page), random);
    for (let round = 0; round < ROUNDS; round++) {
      await setScene(player, (seed - 1) * ROUNDS + round);
      for (let count = 0; count < ACTIONS_PER_ROUND; count++) await random.pick(all)();
      await expectAWayOut(page, player);
    }
  });
}
