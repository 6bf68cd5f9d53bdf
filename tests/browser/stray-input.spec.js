// The policies for when a post's game takes keys, and for controls that have just appeared.
import { Player } from "./support/player.js";
import { Studio } from "./support/studio.js";
import { expect, test } from "./support/test.js";
import { centreOf, PHONE } from "./support/touch.js";
import { win } from "./support/wins.js";

const TAG = "<tanchi-snake wrap></tanchi-snake>";

const scrollOf = (page) => page.evaluate(() => scrollY);

async function wheelTo(player, top) {
  await player.page.mouse.wheel(0, top - (await scrollOf(player.page)));
  await expect.poll(() => scrollOf(player.page)).toBe(top);
  await player.ready();
}

for (const [how, comeBack] of Object.entries({
  click: (player) => player.board.click(),
  Tab: (player) => player.press("Tab", "Shift+Tab", "ArrowUp"),
})) {
  test(`once the reader has scrolled, keys are the page's until a ${how}`, async ({
    page,
    embed,
  }) => {
    const player = await embed(`<div style="height:60px"></div>${TAG}`);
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
  const player = await embed(TAG);
  await player.button("Mute").click();
  await player.press("ArrowDown");
  await expect.poll(() => scrollOf(page)).toBeGreaterThan(0);
  expect(await player.phase()).toBe("ready");
});

test("a double click on Take over takes over, and no more", async ({ open }) => {
  const player = await open("?autopilot&seed=3");
  await player.pass(3000);
  const { steps } = await player.state();
  await player.button("Take over").dblclick();
  expect(await player.state()).toMatchObject({ steps, seed: 3, boost: false });
  await expect(player.button("Take over")).toHaveCount(0);
  await expect(player.element.getByRole("dialog")).toHaveCount(0);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a tap meant for the pad does not work the result that is fading in", async ({ open }) => {
    const player = await win(open, { mode: "journey", stage: 1 }, "");
    const card = player.element.locator(".card");
    // The test's clock does not move the fade, so it is played again and held half way.
    const fade = await card.evaluateHandle((one) => {
      one.style.animation = "none";
      one.getAnimations();
      one.style.animation = "";
      const [animation] = one.getAnimations();
      const { delay, duration } = animation.effect.getTiming();
      animation.pause();
      return Object.assign(animation, { currentTime: delay + duration / 2 });
    });
    await player.pass(600);
    await player.button("Next stage").tap({ force: true });
    expect(await player.state()).toMatchObject({ stage: 1, phase: "won" });
    await fade.evaluate((animation) => animation.finish());
    await player.pass(500);
    await player.button("Next stage").tap();
    await expect.poll(() => player.state()).toMatchObject({ stage: 2 });
  });

  test("a double tap on Next round starts it, and no more", async ({ page, open }) => {
    const player = await open("?mode=duel&seed=1&level=9&cols=10&rows=10");
    await player.call("start");
    while (!(await player.button("Next round").count())) await player.pass(500);
    await player.pass(1000);
    await player.button("Next round").tap({ trial: true });
    const { x, y } = await centreOf(player.button("Next round"));
    for (const _ of [1, 2]) await page.touchscreen.tap(x, y);
    await player.pass(1850);
    expect(await player.state()).toMatchObject({ phase: "running", stage: 2 });
    await expect(player.element.getByRole("dialog")).toHaveCount(0);
  });

  test("a double tap on a level in the maker's list paints nothing", async ({ page, site }) => {
    await Player.stopClock(page);
    await page.setViewportSize({ width: 390, height: 844 });
    const map = ["..>.....", ...Array(7).fill("........")];
    const maker = await Studio.open(page, site, `maker.html#map=${map.join("/")}`);
    await maker.button("Levels").tap();
    const level = page.locator(".levels button").first();
    await page.clock.runFor(500);
    const { x, y } = await centreOf(level);
    for (const _ of [1, 2]) await page.touchscreen.tap(x, y);
    expect(await maker.rows()).toEqual(map);
    await page.clock.runFor(500);
    await page.touchscreen.tap(x, y);
    await expect.poll(() => maker.rows()).not.toEqual(map);
  });
});

test("a pen draws while a palm rests, and its eraser erases", async ({ page, site }) => {
  const maker = await Studio.open(page, site, "maker.html#map=..>.../....../....../......");
  // No browser lets a test hold a pen's eraser, and a made-up pointer cannot be captured.
  await maker.sheet.evaluate((sheet) => Object.assign(sheet, { setPointerCapture() {} }));
  const send = async (type, pointerType, cell, button = 0) => {
    const { x, y } = await maker.centre(cell);
    const pointerId = pointerType === "pen" ? 7 : 8;
    await maker.sheet.dispatchEvent(type, {
      pointerType,
      pointerId,
      button,
      clientX: x,
      clientY: y,
    });
  };
  await send("pointerdown", "touch", [5, 3]);
  await send("pointerdown", "pen", [0, 2]);
  await send("pointerdown", "touch", [4, 3]);
  await send("pointermove", "pen", [2, 2]);
  await send("pointerup", "touch", [4, 3]);
  await send("pointerup", "pen", [2, 2]);
  expect(await maker.rows()).toEqual(["..>...", "......", "xxx...", "......"]);
  await send("pointerdown", "pen", [4, 2], 5);
  await send("pointermove", "pen", [2, 2], -1);
  await send("pointerup", "pen", [2, 2], 5);
  expect((await maker.rows())[2]).toBe("xx....");
});

for (const [layout, key, code] of [
  ["Cyrillic", "я", "KeyZ"],
  ["German", "z", "KeyY"],
]) {
  test(`Ctrl+Z undoes on a ${layout} layout`, async ({ page, site }) => {
    const maker = await Studio.open(page, site);
    const before = await maker.rows();
    await maker.drag([6, 6]);
    expect(await maker.rows()).not.toEqual(before);
    await maker.view.dispatchEvent("keydown", { key, code, ctrlKey: true });
    expect(await maker.rows()).toEqual(before);
  });
}

test("in a new tab, a panel that was opened and closed leaves nothing to go back to", async ({
  page,
  site,
}) => {
  await page.goto(site.add('<a href="/" target="_blank">Play</a>'));
  const [tab] = await Promise.all([page.waitForEvent("popup"), page.getByText("Play").click()]);
  const player = await new Player(tab).ready();
  const canGoBack = () => tab.evaluate(() => navigation.canGoBack);
  await player.button("Help").click();
  expect(await canGoBack()).toBe(true);
  await player.press("Escape");
  await expect.poll(canGoBack).toBe(false);
});

test("the screen stays awake while a game runs, but not for one that plays itself in a post", async ({
  page,
  embed,
}) => {
  await page.addInitScript(() => {
    window.locks = 0;
    navigator.wakeLock.request = async () => {
      window.locks++;
      return { release: () => window.locks-- };
    };
  });
  const locks = () => page.evaluate(() => window.locks);
  const player = await embed(TAG);
  await player.call("start");
  await expect.poll(locks).toBe(1);
  await player.call("pause");
  await expect.poll(locks).toBe(0);
  const show = await embed("<tanchi-snake autopilot></tanchi-snake>");
  await show.pass(1000);
  expect([await show.phase(), await locks()]).toEqual(["running", 0]);
});

test.describe("on an iPad", () => {
  test.use({ hasTouch: true, userAgent: "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7)" });

  test("full screen is not offered", async ({ embed }) => {
    const player = await embed(TAG);
    await expect(player.button("Mute")).toBeVisible();
    await expect(player.button("Full screen")).toHaveCount(0);
  });
});
