// Seeded random abuse. SOAK=long runs thirty seeds in place of two.
import { fixture } from "./support/golden.js";
import { expect, setHidden, test } from "./support/test.js";
import { finger } from "./support/touch.js";

const SEEDS = process.env.SOAK === "long" ? 30 : 2;
const ROUNDS = 8;
const ACTIONS_PER_ROUND = 25;

const CODES = JSON.parse(fixture("codes.json")).map(({ code }) => code);
const KEYS =
  "ArrowUp ArrowDown ArrowLeft ArrowRight Enter Space Escape Tab KeyP KeyB KeyN KeyL KeyH KeyR KeyE KeyQ".split(
    " ",
  );
const VALUES = {
  mode: [
    "classic",
    "digits",
    "sprint",
    "frogs",
    "maze",
    "matrix",
    "daily",
    "journey",
    "quest",
    "pong",
  ],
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
  replay: [...CODES.slice(0, 9), "cut"],
  "share-url": ["https://example.com/", "mailto:a"],
  hidden: [""],
};

function generator(seed) {
  let state = seed;
  const below = (limit) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
  return { below, pick: (list) => list[below(list.length)] };
}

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
  const control = () => player.element.evaluate(workControl, below(1000));
  const wait = () => player.pass(below(1500));
  const spot = () => ({ x: 10 + below(300), y: 10 + below(300) });
  const attribute = (name = pick(Object.keys(VALUES))) =>
    player.element.evaluate(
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
    attribute,
    attribute,
    reinsert,
    () => player.press(pick(KEYS)),
    () => thumb.swipe(spot(), below(100) - 50, below(100) - 50),
    () => thumb.down(spot()).then(thumb.up),
    () => page.setViewportSize({ width: 320 + below(700), height: 320 + below(500) }),
    () => setHidden(page, true).then(() => setHidden(page, false)),
    () => player.call(pick(["start", "start", "pause", "reset", "save"])),
  ];
}

/** From whatever is showing, the buttons alone must lead to a game that moves. */
async function expectAWayOut(page, player) {
  await player.element.evaluate((game) => {
    game.hidden = false;
    game.scrollIntoView();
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
  await click(".bottom .primary");
  await click(".renew");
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

test.use({ hasTouch: true });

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
      for (let count = 0; count < ACTIONS_PER_ROUND; count++) await random.pick(all)();
      await expectAWayOut(page, player);
    }
  });
}

test("after 1,000 games and 200 elements, memory, listeners and nodes are steady", async ({
  page,
  embed,
}) => {
  test.slow();
  await page.addInitScript(() => {
    // Games must be freed by the element, not left to the garbage collector.
    delete window.FinalizationRegistry;
    const { instantiate } = WebAssembly;
    WebAssembly.instantiate = async (...parameters) => {
      const result = await instantiate(...parameters);
      window.memory = Object.values(result.instance.exports).find((item) => item.buffer);
      return result;
    };
  });
  const player = await embed("<tanchi-snake hidden></tanchi-snake>");
  const devtools = await page.context().newCDPSession(page);
  const churn = async (elements) => {
    for (let made = 0; made < elements; made += 10) {
      await page.evaluate(async () => {
        const tag =
          '<tanchi-snake cols=4 rows=4 level=9 style="position:fixed;top:0;width:300px"></tanchi-snake>';
        document.body.insertAdjacentHTML("afterbegin", `<div>${tag.repeat(10)}</div>`);
        for (const game of document.body.firstChild.children) {
          let games = 1;
          game.addEventListener("snake-end", () => {
            window.ended = (window.ended ?? 0) + 1;
            if (games++ < 5) game.start();
          });
          await game.ready;
          game.start();
        }
      });
      await player.ready();
      await player.pass(800);
      await page.evaluate(() => document.body.firstChild.remove());
    }
    await player.ready();
    await devtools.send("HeapProfiler.collectGarbage");
    const { nodes, jsEventListeners } = await devtools.send("Memory.getDOMCounters");
    return {
      nodes,
      jsEventListeners,
      bytes: await page.evaluate(() => window.memory.buffer.byteLength),
    };
  };
  const warm = await churn(30);
  const after = await churn(200);
  expect(await page.evaluate(() => window.ended)).toBe(230 * 5);
  // One leaked element would be over 100 nodes and 30 listeners.
  expect(after.nodes).toBeLessThan(warm.nodes + 50);
  expect(after.jsEventListeners).toBeLessThan(warm.jsEventListeners + 10);
  expect(after.bytes).toBeLessThanOrEqual(warm.bytes + 2 * 65536);
});
