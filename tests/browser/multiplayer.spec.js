// Duels and arenas, with real keys, fingers and gamepads.
import { bestWay } from "./support/player.js";
import { expect, test } from "./support/test.js";
import { centreOf, finger, twoFingers } from "./support/touch.js";

const FRIENDS = "?mode=duel&players=2&seed=1";
const COUNT_IN_MS = 1800;
const LOCK_MS = 900;

const headings = ({ snakes }) => snakes.map(({ heading }) => heading);
const wins = ({ snakes }) => snakes.map((snake) => snake.wins);

async function untilItStops(player) {
  for (;;) {
    const state = await player.step();
    if (state.phase !== "running") return state;
  }
}

/**
 * Plays five rounds through `controls`. Both turn up, which is towards the second's near wall, or
 * both down; so the first wins three to two.
 */
async function playDuel(player, controls) {
  const card = player.element.locator(".card");
  const score = [0, 0];
  for (const way of ["up", "down", "down", "up", "up"]) {
    await controls.goOn();
    await expect(player.element.locator(".countdown")).toHaveText("3");
    await player.pass(COUNT_IN_MS);
    await player.step();
    await controls.turnBoth(way);
    expect(headings(await player.step())).toEqual([way, way]);
    const winner = way === "up" ? 0 : 1;
    score[winner]++;
    expect(wins(await untilItStops(player))).toEqual(score);
    await player.pass(LOCK_MS);
    await expect(card.locator("h2")).toContainText(`Player ${winner + 1}`);
    await expect(card.locator("li").nth(1 - winner)).toContainText("Hit the wall");
  }
  await expect(card.locator("h2")).toHaveText("Player 1 wins");
  expect(await player.state()).toMatchObject({ phase: "won", winner: 0, stage: 5 });
}

async function expectRematch(player) {
  await player.pass(COUNT_IN_MS);
  const state = await player.state();
  expect([state.phase, state.stage, wins(state)]).toEqual(["running", 1, [0, 0]]);
}

test("two friends play a whole duel on one keyboard, and a rematch is one key", async ({
  open,
}) => {
  const player = await open(FRIENDS);
  await expect(player.element.locator(".card li")).toHaveText([
    /Player 1\s*W A S D/,
    /Player 2\s*↑ ← ↓ →/,
  ]);
  await expect(player.element.locator(".standings .pips").first().locator("i")).toHaveCount(3);
  const keys = { up: ["KeyW", "ArrowUp"], down: ["KeyS", "ArrowDown"] };
  await playDuel(player, {
    goOn: () => player.press("Space"),
    async turnBoth(way) {
      for (const key of keys[way]) await player.page.keyboard.down(key);
      for (const key of keys[way]) await player.page.keyboard.up(key);
    },
  });
  const code = await player.call("save");
  await player.press("Space");
  await expectRematch(player);

  const friend = await open(`?lang=en#replay=${code}`);
  await expect(friend.element.locator(".card h2")).toContainText("Player 1 won in 5 rounds");
  await friend.element.locator(".card .way").click();
  await friend.pass(2500);
  await expect(friend.element.locator(".card h2")).toHaveText("Player 1 takes round 1");
  await friend.pass(15_000);
  expect(await friend.state()).toMatchObject({ phase: "won", winner: 0 });
});

test("four have keys of their own, which can be rebound and are kept", async ({ open, page }) => {
  let player = await open("?mode=duel&seed=1");
  await player.button("Players").click();
  await player.element.getByRole("combobox", { name: "Players" }).selectOption("4");
  const key = (seat, name) =>
    player.element.getByRole("group", { name: `Player ${seat}` }).getByRole("button", { name });
  await key(3, "Up I").click();
  await player.press("KeyW");
  await expect(key(1, "Up I")).toBeVisible();
  await player.press("Escape");

  player = await open("?mode=duel&players=4&seed=1");
  const codes = {
    up: ["KeyI", "ArrowUp", "KeyW", "Numpad8"],
    left: ["KeyA", "ArrowLeft", "KeyJ", "Numpad4"],
  };
  const before = headings(await player.state());
  const ways = before.map((way) => (/up|down/.test(way) ? "left" : "up"));
  await player.press(...ways.map((way, seat) => codes[way][seat]));
  await page.clock.runFor(COUNT_IN_MS);
  expect(headings(await player.step())).toEqual(ways);
});

async function plugInPads(player) {
  const { page } = player;
  await page.evaluate(() => {
    const buttons = () => Array.from({ length: 17 }, () => ({ pressed: false }));
    const pad = () => ({ connected: true, mapping: "standard", axes: [0, 0], buttons: buttons() });
    window.pads = [pad(), pad()];
    navigator.getGamepads = () => window.pads;
    dispatchEvent(new Event("gamepadconnected"));
  });
  const hold = async (places, button, pressed) => {
    await page.evaluate(
      (given) => {
        for (const place of given.places) window.pads[place].buttons[given.button] = given;
      },
      { places, button, pressed },
    );
    await player.pass(17);
  };
  return async (places, button) => {
    await hold(places, button, true);
    await hold(places, button, false);
  };
}

const BUTTONS = { a: 0, up: 12, down: 13 };

test("two friends play a whole duel with a gamepad each", async ({ open }) => {
  const player = await open(FRIENDS);
  const press = await plugInPads(player);
  await expect(player.element.locator(".card li")).toHaveText([/Gamepad 1/, /Gamepad 2/]);
  await playDuel(player, {
    goOn: () => press([0, 1], BUTTONS.a),
    turnBoth: (way) => press([0, 1], BUTTONS[way]),
  });
  await press([1], BUTTONS.a);
  await expectRematch(player);
});

test("gamepads can swap seats, and one that is unplugged pauses the game", async ({
  open,
  page,
}) => {
  const player = await open(FRIENDS);
  const press = await plugInPads(player);
  await player.button("Players").click();
  await player.element.getByLabel("Player 1’s gamepad").selectOption("Gamepad 2");
  await player.button("Play").click();
  await player.pass(COUNT_IN_MS);
  await press([0], BUTTONS.down);
  expect(headings(await player.step())).toEqual(["right", "down"]);

  await page.evaluate(() => window.pads.splice(0, 1, null));
  await player.pass(17);
  expect(await player.phase()).toBe("paused");
  await expect(player.element.locator(".status")).toHaveText("A gamepad was unplugged.");
  await press([1], BUTTONS.a);
  await press([1], BUTTONS.up);
  await player.pass(1200);
  expect(headings(await player.step())).toEqual(["up", "down"]);
});

test("Help names only the keys that the seats leave free", async ({ open }) => {
  const player = await open("?mode=duel&players=3&rivals=0");
  await player.button("Help").click();
  const help = player.element.locator(".body");
  await expect(help).toContainText("Player 3: I J K L");
  await expect(help).not.toContainText(/boost/i);
  expect(await help.locator("kbd").allTextContents()).toEqual(["P", "N", "H", "R", "E", "Space"]);
});

test.describe("on a phone", () => {
  const viewport = { width: 390, height: 844 };
  test.use({ hasTouch: true, isMobile: true, viewport });
  const SWIPES = { up: [0, -40], right: [40, 0], down: [0, 40], left: [-40, 0] };

  for (const size of [viewport, { width: 844, height: 390 }]) {
    test(`two face each other and swipe at once, at ${size.width} px`, async ({ open, page }) => {
      await page.setViewportSize(size);
      const player = await open(FRIENDS);
      const swipe = await twoFingers(page);
      const halves = () =>
        Promise.all([".near", ".far"].map((zone) => centreOf(player.element.locator(zone))));
      const goOn = () => player.element.locator(".card .primary").tap();
      await playDuel(player, {
        goOn,
        turnBoth: async (way) => swipe(await halves(), [SWIPES[way], SWIPES[way]]),
      });
      await goOn();
      await expectRematch(player);
      await swipe(await halves(), [SWIPES.up, SWIPES.down]);
      expect(headings(await player.step())).toEqual(["up", "down"]);
    });
  }

  for (const height of [844, 664]) {
    test(`the arena is one tap away at 390 × ${height}, and its cells are legible`, async ({
      open,
      page,
    }) => {
      await page.setViewportSize({ width: 390, height });
      const player = await open("");
      await player.element.getByRole("button", { name: /arena/i }).tap();
      await player.pass(COUNT_IN_MS);
      const state = await player.state();
      expect(state).toMatchObject({
        mode: "arena",
        phase: "running",
        players: 1,
        rivals: 5,
        seconds: 120,
      });
      const { width } = await player.board.boundingBox();
      const frame = 0.04 * Math.max(state.cols, state.rows);
      expect(Math.floor(width / (state.cols + frame))).toBeGreaterThanOrEqual(14);
      expect(state.rows > state.cols).toBe(height === 844);
    });
  }

  test("an arena is played by touch, through a death and a reload, to the top five", async ({
    open,
    page,
  }) => {
    const address = "?mode=arena&seed=3&seconds=20&skill=1&lang=zh";
    let player = await open(address);
    const thumb = await finger(page);
    const status = () => player.element.locator(".status");
    await player.board.tap();
    await player.pass(COUNT_IN_MS);
    let state = await player.state();
    while (!state.cause) state = await player.step();
    await expect(status()).toContainText("复活");
    while (state.cause) state = await player.step();
    expect(state.snake).toHaveLength(3);

    player = await open(address);
    expect(await player.state()).toEqual({ ...state, phase: "paused" });
    await player.button("继续").tap();
    await player.pass(1200);
    const start = await centreOf(player.board);
    for (state = await player.state(); state.phase === "running"; state = await player.step()) {
      const way = bestWay(state);
      if (way !== state.heading) await thumb.swipe(start, ...SWIPES[way]);
    }
    expect(state.eaten).toBeGreaterThan(2);
    const ranked = state.snakes.map(({ score }) => score).sort((a, b) => b - a);
    await expect(player.element.locator(".standings b")).toHaveText(ranked.map(String));
    await expect(player.element.locator(".standings .own b")).toHaveText(`${state.score}`);
    await player.pass(LOCK_MS);
    await player.button("排行榜").tap();
    await expect(player.element.locator(".scores ol b")).toHaveText([`${state.score}`]);
  });
});

test("a game without players is a show, which a reader can join", async ({ embed }) => {
  const player = await embed(
    '<tanchi-snake mode="duel" players="0" rivals="3" seconds="5"></tanchi-snake>',
  );
  await player.pass(9000);
  expect((await player.state()).stage).toBeGreaterThan(1);
  await player.button("Join in").click();
  expect(await player.state()).toMatchObject({ phase: "ready", players: 1, rivals: 2, seconds: 5 });
});

test("wrong seats, a small board and a twist for one are named in both languages", async ({
  open,
}) => {
  for (const [query, words] of [
    ["mode=duel&players=3&rivals=2", "“duel” has 2 to 4 seats"],
    ["mode=arena&rivals=0&lang=zh", "“arena”需要 2 到 8 条蛇"],
    ["mode=arena&cols=8", "from 10 to 64. A smaller board is too small"],
    ["mode=duel&twists=gentle", "“gentle” is for one snake"],
  ]) {
    const player = await open(`?${query}`);
    await expect(player.element.getByRole("alert")).toContainText(words);
  }
});

test("a bot that is set before the script has run plays, and one that throws is stopped", async ({
  embed,
  page,
}) => {
  const early = `<script>document.querySelector("tanchi-snake").bot = ({ steps }) => {
    if (steps === 2) throw new Error("<b>oops</b>");
    return "up";
  }</script>`;
  const player = await embed(
    `<tanchi-snake seed="3"></tanchi-snake>${early}<tanchi-snake autopilot></tanchi-snake>`,
  );
  await page.setViewportSize({ width: 800, height: 1800 });
  await player.call("start");
  await player.pass(1000);
  expect(await player.state()).toMatchObject({
    phase: "paused",
    steps: 2,
    heading: "up",
    assisted: true,
  });
  await expect(player.element.locator(".status")).toContainText("Error: <b>oops</b>");
  const other = page.locator("tanchi-snake").last();
  expect(await other.evaluate((element) => element.state().phase)).toBe("running");
});
