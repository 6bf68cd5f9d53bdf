import { TAG, WRAPPING_TAG } from "../../support/site.js";
import { expect, scrollOf, setHidden, test } from "../../support/test.js";

async function wheelTo(player, top) {
  await player.page.mouse.wheel(0, top - (await scrollOf(player.page)));
  await expect.poll(() => scrollOf(player.page)).toBe(top);
  await player.ready();
}

const ABSENCES = {
  "the tab is hidden": (page) => setHidden(page, true),
  "the window loses focus": (page) => page.evaluate(() => dispatchEvent(new Event("blur"))),
  "focus moves on": (page) => page.getByLabel("Comment").focus(),
  "it scrolls out of view": (page) => page.evaluate(() => scrollTo(0, 3000)),
};

test("typing in the comment box is none of its business", async ({ page, embed }) => {
  const player = await embed(TAG);
  await page.getByLabel("Comment").pressSequentially("wasd ");
  await expect(page.getByLabel("Comment")).toHaveValue("wasd ");
  expect(await player.phase()).toBe("ready");
  await player.call("start");
  await expect(page.getByLabel("Comment")).toBeFocused();
});

test("in a post it asks for a click until it has the keys", async ({ embed }) => {
  const player = await embed(WRAPPING_TAG);
  const status = player.element.locator(".hint");
  await expect(status).toHaveText("Click the board to start");
  await player.press("Tab");
  await expect(status).toHaveText("Press an arrow key to start");
});

for (const key of ["ArrowDown", "Space"]) {
  test(`out of view, ${key} scrolls the post and the game stays paused`, async ({
    page,
    embed,
  }) => {
    const player = await embed(WRAPPING_TAG);
    await player.board.click();
    await player.press("KeyP");
    await page.mouse.wheel(0, 1500);
    await expect.poll(() => scrollOf(page)).toBe(1500);
    await player.ready();
    await player.press(key);
    await expect.poll(() => scrollOf(page)).toBeGreaterThan(1500);
    await player.pass(5000);
    expect(await player.phase()).toBe("paused");
  });
}

test("it pauses when only a strip of the board shows", async ({ page, embed }) => {
  const player = await embed(WRAPPING_TAG);
  await player.board.click();
  const { y, height } = await player.board.boundingBox();
  await page.mouse.wheel(0, y + height - 40);
  await expect.poll(() => player.phase()).toBe("paused");
  await expect(player.board).toBeInViewport();
});

test("a board that is taller than the window can still be played", async ({ page, embed }) => {
  await page.setViewportSize({ width: 900, height: 300 });
  const player = await embed('<tanchi-snake wrap style="height:800px"></tanchi-snake>');
  await player.board.click();
  await player.ready();
  expect(await player.step()).toMatchObject({ phase: "running", steps: 1 });
});

test("leaving full screen pauses", async ({ page, embed }) => {
  const player = await embed(WRAPPING_TAG);
  await player.button("Full screen").click();
  await expect(player.button("Full screen")).toHaveAttribute("aria-pressed", "true");
  await player.press("Enter");
  expect((await player.step()).phase).toBe("running");
  // The browser keeps this Escape to itself.
  await page.evaluate(() => document.exitFullscreen());
  await expect.poll(() => player.phase()).toBe("paused");
});

for (const [how, comeBack] of Object.entries({
  click: (player) => player.board.click(),
  Tab: (player) => player.press("Tab", "Shift+Tab", "ArrowUp"),
})) {
  test(`once the reader has scrolled, keys are the page's until a ${how}`, async ({
    page,
    embed,
  }) => {
    const player = await embed(`<div style="height:60px"></div>${WRAPPING_TAG}`);
    await player.board.click();
    await player.step();
    await wheelTo(player, 1500);
    await wheelTo(player, 0);
    await player.press("ArrowDown");
    await expect.poll(() => scrollOf(page)).toBeGreaterThan(0);
    await player.pass(5000);
    expect(await player.phase()).toBe("paused");
    await expect(player.element.locator(".status")).toContainText(/click/i);
    await comeBack(player);
    await player.pass(2500);
    expect(await player.phase()).toBe("running");
  });
}

test("a click on Mute alone leaves the keys to the page", async ({ page, embed }) => {
  const player = await embed(WRAPPING_TAG);
  await player.button("Mute").click();
  await player.press("ArrowDown");
  await expect.poll(() => scrollOf(page)).toBeGreaterThan(0);
  expect(await player.phase()).toBe("ready");
});

for (const [absence, leave] of Object.entries(ABSENCES)) {
  test(`it pauses when ${absence}, and counts down to resume`, async ({ page, embed }) => {
    const player = await embed("<tanchi-snake wrap></tanchi-snake>");
    await player.board.click();
    await player.step();
    await leave(page);
    await expect.poll(() => player.phase()).toBe("paused");
    await player.pass(60_000);
    await setHidden(page, false);
    await player.board.scrollIntoViewIfNeeded();
    await player.button("Resume").click();
    await expect(player.element.locator(".countdown")).toHaveText("3");
    await player.press("ArrowUp");
    await player.pass(1199);
    expect(await player.state()).toMatchObject({ phase: "paused", steps: 1 });
    await player.pass(1);
    expect(await player.step()).toMatchObject({ phase: "running", steps: 2, heading: "up" });
  });
}
