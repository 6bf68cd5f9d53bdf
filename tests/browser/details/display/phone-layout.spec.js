import { layoutFaults } from "../../support/layout.js";
import { expect, test } from "../../support/test.js";
import { centreOf, finger, PHONE } from "../../support/touch.js";

test.use(PHONE);

for (const [width, height, leastBoard] of [
  [320, 568, 295],
  [375, 553, 295],
  [390, 844, 365],
  [844, 390, 365],
  [568, 320, 285],
]) {
  test(`at ${width} × ${height} everything is in view, and a thumb can play`, async ({
    page,
    open,
  }) => {
    await page.setViewportSize({ width, height });
    for (const mode of ["frogs", "sprint", "classic"]) {
      const player = await open(`?mode=${mode}`);
      expect(await player.element.evaluate(layoutFaults)).toEqual([]);
    }
    const player = await open();
    expect((await player.board.boundingBox()).width).toBeGreaterThan(leastBoard);
    await player.board.tap();
    await (await finger(page)).swipe(await centreOf(player.board), 0, -60);
    expect(await player.step()).toMatchObject({ heading: "up", level: 4 });
    await player.button("Left").tap();
    expect((await player.step()).heading).toBe("left");
    await player.button("Boost").tap();
    await player.button("Pause").tap();
    expect(await player.state()).toMatchObject({ phase: "paused", boost: true });
  });
}

for (const [width, height] of [
  [320, 568],
  [844, 390],
  [1024, 768],
]) {
  test(`at ${width} × ${height} the pad is a cross, clear of other buttons, for either hand`, async ({
    page,
    open,
  }) => {
    await page.setViewportSize({ width, height });
    const player = await open();
    for (const hand of ["right", "left"]) {
      await player.button("Settings").tap();
      await player.element.getByLabel("Steering thumb").selectOption(hand);
      await player.button("Close").tap();
      const boxOf = (name) => player.button(name).boundingBox();
      const [up, down, left, right] = await Promise.all(["Up", "Down", "Left", "Right"].map(boxOf));
      expect([up.x, left.y, up.width]).toEqual([down.x, right.y, expect.closeTo(up.height, 0)]);
      expect(up.x).toBeGreaterThan(left.x + left.width - 1);
      expect(left.y).toBeGreaterThan(up.y + up.height - 1);
      expect(hand === "right" ? width - right.x - right.width : left.x).toBeLessThan(32);
      for (const other of await Promise.all(["Boost", "Start"].map(boxOf))) {
        const gap = Math.max(left.x - other.x - other.width, other.x - right.x - right.width);
        expect(gap).toBeGreaterThanOrEqual(16);
      }
    }
    // Beside a key is as good as on it.
    const { x, y } = await player.button("Up").boundingBox();
    await page.touchscreen.tap(x - 12, y + 8);
    expect((await player.step()).heading).toBe("up");
  });
}

test("the pad can be hidden", async ({ open }) => {
  const player = await open();
  await player.button("Settings").tap();
  await player.element.getByLabel("On-screen controls").tap();
  await player.button("Close").tap();
  await expect(player.element.locator(".pad")).toHaveCount(0);
  expect(await player.element.evaluate(layoutFaults)).toEqual([]);
});

test("full screen is offered, and fills the screen", async ({ embed }) => {
  const player = await embed('<tanchi-snake style="width:300px"></tanchi-snake>');
  await player.button("Full screen").tap();
  await expect(player.button("Full screen")).toHaveAttribute("aria-pressed", "true");
  await expect.poll(async () => (await player.element.boundingBox()).width).toBe(375);
});

test("the rules of three new twists can all be read before the start", async ({ open }) => {
  const player = await open("?twists=keys,mines,hunger");
  await player.button("Read all 3 rules").tap();
  await expect(player.element.getByRole("dialog")).toContainText(/Keys.*Mines.*Hunger/s);
  expect(await player.phase()).toBe("ready");
});
