import { layoutFaults } from "../support/layout.js";
import { expect, test } from "../support/test.js";
import { centreOf, finger, PHONE } from "../support/touch.js";

test.use(PHONE);

test("one unbroken gesture makes several turns before the finger lifts", async ({ page, open }) => {
  const player = await open();
  const thumb = await finger(page);
  await thumb.down(await centreOf(player.board));
  for (const [heading, dx, dy] of [
    ["down", 0, 60],
    ["left", -60, 0],
    ["up", 0, -60],
  ]) {
    await thumb.move(dx, dy);
    expect((await player.step()).heading).toBe(heading);
  }
});

test("the pad acts on touch-down, once; quick taps zoom and select nothing", async ({
  page,
  open,
}) => {
  const player = await open("?wrap");
  const thumb = await finger(page);
  await thumb.down(await centreOf(player.button("Up")));
  expect((await player.step()).heading).toBe("up");
  await player.press("ArrowLeft");
  await thumb.up();
  await player.step();
  expect((await player.step()).heading).toBe("left");

  const pad = player.element.locator(".pad");
  for (const spot of [await centreOf(pad), await centreOf(player.button("Left"))]) {
    for (let tap = 0; tap < 4; tap++) await page.touchscreen.tap(spot.x, spot.y);
  }
  const opensMenu = (node) =>
    node.dispatchEvent(new MouseEvent("contextmenu", { bubbles: true, cancelable: true }));
  expect(await pad.evaluate(opensMenu)).toBe(false);
  expect(await page.evaluate(() => [visualViewport.scale, `${getSelection()}`])).toEqual([1, ""]);
  expect(await player.phase()).toBe("running");
});

test("it fits a blog's narrow column, and a phone on its side", async ({ page, embed }) => {
  let player = await embed('<div style="width:300px"><tanchi-snake></tanchi-snake></div>');
  expect(await player.element.evaluate(layoutFaults)).toEqual([]);
  expect((await player.board.boundingBox()).width).toBeGreaterThan(265);
  await page.setViewportSize({ width: 844, height: 390 });
  player = await embed("<tanchi-snake></tanchi-snake>");
  expect(await player.element.evaluate(layoutFaults)).toEqual([]);
});

test("rotating leaves the same game, paused", async ({ page, open }) => {
  const player = await open("?seed=3");
  const before = await player.eat();
  await page.setViewportSize({ width: 553, height: 375 });
  await expect.poll(() => player.state()).toEqual({ ...before, phase: "paused" });
});
