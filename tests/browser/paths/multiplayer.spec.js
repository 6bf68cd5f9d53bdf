import { bestWay } from "../../support/route.js";
import {
  COUNT_IN_MS,
  expectRematch,
  FRIENDS,
  headings,
  LOCK_MS,
  playDuel,
} from "../support/duel.js";
import { BUTTONS, plugInPads } from "../support/gamepads.js";
import { expect, test } from "../support/test.js";
import { centreOf, finger, SWIPES } from "../support/touch.js";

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
  await expect(friend.element.locator(".card h2")).toHaveText("Player 1 wins round 1");
  await friend.pass(15_000);
  expect(await friend.state()).toMatchObject({ phase: "won", winner: 0 });
});

test("gamepads can swap seats, and one that is unplugged pauses the game", async ({
  open,
  page,
}) => {
  const player = await open(FRIENDS);
  const press = await plugInPads(player);
  await player.button("Change").click();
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

test.describe("on a phone", () => {
  const viewport = { width: 390, height: 844 };

  test.use({ hasTouch: true, isMobile: true, viewport });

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
    await player.viaMenu("最佳成绩");
    await expect(player.element.locator(".scores ol b")).toHaveText([`${state.score}`]);
  });
});

test("a duel from the menu has the tide, and one from an address keeps its own rules", async ({
  open,
}) => {
  const player = await open();
  await player.viaMenu(/^Battle/, /^Duel/);
  await player.element.getByLabel("Difficulty").selectOption("Master");
  await player.aim("Play");
  const chosen = { mode: "duel", skill: 4, twists: ["tide"] };
  expect(await player.state()).toMatchObject(chosen);
  expect(await (await open()).state()).toMatchObject(chosen);
  expect(await (await open("?mode=duel&skill=2")).state()).toMatchObject({ twists: [] });
});
