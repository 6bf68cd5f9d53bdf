import { keepRealTimers, violations } from "../support/axe.js";
import { ARROWS } from "../support/player.js";
import { anotherProfile } from "../support/profiles.js";
import { solutionOf, solve } from "../support/puzzles.js";
import { CLIPBOARD, expect, scrollOf, test } from "../support/test.js";
import { centreOf, finger, SWIPES } from "../support/touch.js";

test.beforeEach(({ page }) => keepRealTimers(page));

const CLIFF = "....../...e../>hf.../xxxx..";

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true, ...CLIPBOARD });

  test("a puzzle is solved by touch across a reload, and its link gives nothing away", async ({
    browser,
    page,
    open,
  }) => {
    const fetched = [];
    page.on("request", (request) => fetched.push(request.url()));
    let player = await open();
    await player.viaMenu();
    expect(fetched.filter((address) => /puzzle\.(js|wasm)/.test(address))).toEqual([]);
    await player.aim(/^Puzzles/);
    await expect(player.button(/^Today’s puzzle/)).toBeVisible();
    await player.aim(/^Puzzle 5 /);
    const [moves, thumb] = [await solutionOf(player), await finger(page)];
    const swipe = async (way) => thumb.swipe(await centreOf(player.board), ...SWIPES[way]);
    for (const way of moves.slice(0, 3)) await swipe(way);
    await player.button("Undo").tap();

    player = await open();
    expect(await player.state()).toMatchObject({ mode: "puzzle", stage: 5, steps: 2 });
    await player.button("Redo").tap();
    // The picture's clock stands still, so every one of these comes during the first one's motion.
    for (const way of moves.slice(3)) await swipe(way);
    expect(await player.state()).toMatchObject({ phase: "won", steps: moves.length });
    await expect(player.element.locator(".card").getByRole("img", { name: "Crown" })).toBeVisible();

    await player.aim("Share");
    const [link] = /http\S+/.exec(await player.element.locator("textarea").inputValue());
    await expect(player.button("Clip")).toHaveCount(0);
    const errors = [];
    const friend = await (await anotherProfile(browser, errors))(link);
    await friend.pass(3000);
    expect(await friend.state()).toMatchObject({ stage: 5, steps: 0 });
    await friend.aim(/^Show the solution/);
    await friend.pass(500 * moves.length);
    expect([await friend.phase(), errors]).toEqual(["won", []]);
  });

  test("a swipe that bends is one move", async ({ page, open }) => {
    const player = await open(`?mode=puzzle&map=${CLIFF}`);
    const thumb = await finger(page);
    await thumb.down(await centreOf(player.board));
    await thumb.move(80, 0);
    await thumb.move(0, -80);
    await thumb.up();
    expect(await player.state()).toMatchObject({ steps: 1, heading: "right" });
  });

  test("in a post, swipes scroll until the reader taps the puzzle", async ({ page, embed }) => {
    const player = await embed(`<tanchi-snake mode="puzzle" map="${CLIFF}"></tanchi-snake>`);
    const thumb = await finger(page);
    await player.board.tap();
    await thumb.swipe(await centreOf(player.board), ...SWIPES.up);
    expect([(await player.state()).steps, await scrollOf(page)]).toEqual([1, 0]);
    await page.getByLabel("Comment").evaluate((field) => field.focus({ preventScroll: true }));
    await thumb.swipe(await centreOf(player.board), 0, -90);
    await expect.poll(() => scrollOf(page)).toBeGreaterThan(0);
    expect((await player.state()).steps).toBe(1);
  });
});

test("keys play, undo, restart and ask, and every screen passes axe", async ({ page, open }) => {
  const player = await open("?mode=puzzle&stage=40");
  const [first, second] = await solutionOf(player);
  const stepsAfter = async (...keys) => {
    await player.press(...keys);
    return (await player.state()).steps;
  };
  expect(await stepsAfter(ARROWS[first], ARROWS[second], "r")).toBe(0);
  expect(await stepsAfter("Control+z", "z")).toBe(1);
  expect(await stepsAfter("y", "h")).toBe(2);
  await player.pass(500);
  await expect(player.element.locator(".status")).toContainText("You can still win");
  const before = await player.pixels();
  await player.press("h");
  await player.pass(100);
  expect(await player.pixels()).not.toBe(before);
  expect(await violations(page)).toEqual([]);

  await player.press("m");
  await expect(player.element.getByRole("cell", { name: "head", exact: true })).toBeVisible();
  expect(await violations(page)).toEqual([]);
  await player.press("Escape");
  await solve(player);
  await player.pass(2000);
  expect(await violations(page)).toEqual([]);
  await player.press("Enter");
  expect(await player.state()).toMatchObject({ stage: 41, steps: 0 });
  await player.viaMenu(/^Puzzles/);
  expect(await violations(page)).toEqual([]);
});
