// Seeded random abuse of the element, from every mode and twist.
import { fixture } from "../../support/fixtures.js";
import { generator, IS_LONG_SOAK } from "../support/chance.js";
import { expect, setHidden, test } from "../support/test.js";
import { finger } from "../support/touch.js";
import { ORCHARD } from "../support/wins.js";

test.use({ hasTouch: true });

const SEEDS = IS_LONG_SOAK ? 30 : 2;
const ROUNDS = 10;
const ACTIONS_PER_ROUND = 20;

const MODES =
  "classic digits sprint blocks frogs rush maze matrix daily duel arena journey quest".split(" ");

const TWISTS =
  `flying shy magnet bonus shells keys crates poison walls portals mines arrows ice night
  flip gaps mirror moult hunger gentle`.split(/\s+/);

const CODES = ["codes", "codes-2", "codes-company", "codes-outings"].flatMap((name) =>
  JSON.parse(fixture(`${name}.json`))
    .slice(0, 6)
    .map(({ code }) => code),
);

const KEYS =
  "ArrowUp ArrowDown ArrowLeft ArrowRight Enter Space Escape Tab KeyP KeyB KeyN KeyL KeyH KeyR KeyE KeyQ KeyT KeyW KeyA KeyJ".split(
    " ",
  );

const VALUES = {
  mode: [...MODES, "pong"],
  twists: [...TWISTS, "ice,portals,mines", "mirror gaps flip", "shy,flying", "lava", "none"],
  goal: ["1", "30", "0"],
  seconds: ["5", "3600"],
  players: ["0", "2", "4"],
  rivals: ["0", "3", "7"],
  skill: ["1", "3"],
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
};

/** Runs in a browser: works one of the controls that a player could reach. */
function workControl(game, choice) {
  const isReachable = (control) => control.getClientRects().length && !control.closest("[inert]");
  // Full screen would stop the window from being resized.
  const all = game.shadowRoot.querySelectorAll("button:not(.fill), select, input, canvas");
  const controls = [...all].filter(isReachable);
  const control = controls[choice % controls.length];
  control?.focus();
  if (control?.localName === "select") control.selectedIndex = choice % control.length;
  else if (control?.matches("[type=range], [type=text]")) control.value = choice % 300;
  else return control?.click();
  control.dispatchEvent(new Event("input"));
}

function actions(page, player, thumb, { below, pick }) {
  const key = () => player.board.focus().then(() => player.press(pick(KEYS)));
  const control = () => player.evaluate(workControl, below(1000));
  const wait = () => player.pass(below(1500));
  const spot = () => ({ x: 10 + below(300), y: 10 + below(300) });
  const attribute = (name = pick(Object.keys(VALUES))) =>
    player.evaluate(
      (game, [n, value]) =>
        value === undefined ? game.removeAttribute(n) : game.setAttribute(n, value),
      [name, below(3) ? pick(VALUES[name]) : undefined],
    );
  const reinsert = (isAtOnce = below(2)) =>
    player.element.evaluate(async (game, atOnce) => {
      game.remove();
      if (!atOnce) await Promise.resolve();
      document.body.prepend(game);
    }, isAtOnce);
  return [
    ...[key, control, wait].flatMap((common) => Array(4).fill(common)),
    control,
    control,
    attribute,
    attribute,
    reinsert,
    () => player.press(pick(KEYS)),
    () => thumb.swipe(spot(), below(100) - 50, below(100) - 50),
    () => thumb.down(spot()).then(thumb.up),
    () => page.setViewportSize({ width: 320 + below(700), height: 320 + below(500) }),
    () => setHidden(page, true).then(() => setHidden(page, false)),
    () =>
      player.evaluate((game, kind) => {
        const bots = [null, () => "up", () => "north", ({ steps }) => ["up", "left"][steps % 2]];
        game.bot = bots[kind];
      }, below(4)),
    () => page.reload().then(() => player.ready()),
    () => player.pass(8000),
    () => player.call(pick(["start", "start", "pause", "reset", "save"])),
  ];
}

/** From whatever is showing, the buttons alone must lead to a game that moves. */
async function expectAWayOut(page, player) {
  await player.element.evaluate((game) => {
    game.hidden = false;
    game.bot = null;
    // A fixed game has no menu.
    for (const name of ["locked", "challenge"]) game.removeAttribute(name);
  });
  await player.ready();
  const click = (selector) => player.element.locator(selector).last().dispatchEvent("click");
  // Past the pause after an ending, and any return to ready.
  await player.call("pause");
  await player.pass(2000);
  for (let sheets = 0; await player.element.locator(".sheet").count(); sheets++) {
    expect(sheets).toBeLessThan(2);
    await click(".top button, .sheet:not(:has(.top button)) .primary");
  }
  await click(".picker");
  await player.element.locator(".sheet .door").first().dispatchEvent("click");
  if (await player.element.locator(".sheet").count()) await click(".bottom .primary");
  await click(".renew");
  // A swipe or a key may have set the page gliding, and out of view the game rightly takes no keys.
  await expect(async () => {
    await player.evaluate((game) => game.scrollIntoView());
    await player.ready();
    expect(await page.evaluate(() => scrollY)).toBeLessThan(10);
  }).toPass();
  await player.board.focus();
  await player.press("Enter");
  await player.pass(500);
  // In turn-by-turn play nothing moves unasked.
  for (const key of ["ArrowUp", "ArrowLeft", "ArrowRight"]) {
    if (!(await player.state()).steps) await player.press(key);
  }
  expect((await player.state()).steps).toBeGreaterThan(0);
  expect(await page.locator("tanchi-snake").count()).toBe(1);
}

/** The rounds go through every mode and every twist, whatever chance does in them. */
function setScene(player, round) {
  const scene = { mode: MODES[round % MODES.length], twists: TWISTS[round % TWISTS.length] };
  return player.evaluate((game, attributes) => {
    for (const name of game.getAttributeNames()) game.removeAttribute(name);
    for (const [name, value] of Object.entries(attributes)) game.setAttribute(name, value);
    game.focus();
    game.start();
  }, scene);
}

for (let seed = 1; seed <= SEEDS; seed++) {
  test(`soak ${seed}: no error, no trap and no stuck screen`, async ({ page, embed }) => {
    test.slow();
    await page.addInitScript(() => delete Element.prototype.requestFullscreen);
    page.on("filechooser", () => {});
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
