import { expect, test } from "./support/test.js";
import { centreOf, finger, PHONE } from "./support/touch.js";

test.use(PHONE);

const scrolled = (page) => page.evaluate(() => scrollY);

/** Runs in a browser: what is cut off, too small for a thumb, or over the board. */
function layoutFaults(host) {
  const box = (node) => node.getBoundingClientRect();
  const [outer, board] = [box(host), box(host.shadowRoot.querySelector(".stage > canvas"))];
  const parts = host.shadowRoot.querySelectorAll(".game :is(canvas, button, dl, .status)");
  const faults = [...parts]
    .filter((part) => part.offsetParent)
    .flatMap((part) => {
      const { left, top, right, bottom, width, height } = box(part);
      const name = part.className || part.localName;
      const meetsBoard =
        left < board.right && right > board.left && top < board.bottom && bottom > board.top;
      return [
        (left < outer.left || top < outer.top || right > outer.right || bottom > outer.bottom) &&
          `${name} is cut off`,
        part.localName === "button" &&
          (height < 44 || width < (part.closest(".narrow .header") ? 40 : 44)) &&
          `${name} is small`,
        part.localName !== "canvas" && meetsBoard && `${name} covers the board`,
      ];
    });
  return [...faults, outer.height > innerHeight && "it is taller than the screen"].filter(Boolean);
}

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

test("it fits a blog's narrow column, and a phone on its side", async ({ page, embed }) => {
  let player = await embed('<div style="width:300px"><tanchi-snake></tanchi-snake></div>');
  expect(await player.element.evaluate(layoutFaults)).toEqual([]);
  expect((await player.board.boundingBox()).width).toBeGreaterThan(265);
  await page.setViewportSize({ width: 844, height: 390 });
  player = await embed("<tanchi-snake></tanchi-snake>");
  expect(await player.element.evaluate(layoutFaults)).toEqual([]);
});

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

test("a swipe down from anywhere in a game turns, and scrolls nothing", async ({ page, embed }) => {
  const player = await embed('<div style="height:40px"></div><tanchi-snake></tanchi-snake>');
  const thumb = await finger(page);
  await page.evaluate(() => scrollTo(0, 40));
  for (const start of [".stage", ".header dl", ".picker", ".status", ".pad .left", ".boost"]) {
    await player.call("reset");
    await player.call("start");
    await thumb.swipe(await centreOf(player.element.locator(start)), 0, 48);
    expect(await player.step(), start).toMatchObject({ heading: "down", boost: false });
    expect(await scrolled(page)).toBe(40);
  }
});

for (const [phase, start] of [
  ["ready", ".stage"],
  ["ready", ".pad .left"],
  ["paused", ".stage"],
]) {
  test(`a swipe from ${start} of a ${phase} game scrolls the blog`, async ({ page, embed }) => {
    const player = await embed("<tanchi-snake></tanchi-snake>");
    if (phase === "paused") await player.call("start").then(() => player.call("pause"));
    await (await finger(page)).swipe(await centreOf(player.element.locator(start)), 0, -120);
    await expect.poll(() => scrolled(page)).toBeGreaterThan(40);
    expect(await player.phase()).toBe(phase);
  });
}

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
      await player.element.getByLabel("Pad side").selectOption(hand);
      await player.button("Close").tap();
      const boxOf = (name) => player.button(name).boundingBox();
      const [up, down, left, right] = await Promise.all(["Up", "Down", "Left", "Right"].map(boxOf));
      expect([up.x, left.y, up.width]).toEqual([down.x, right.y, expect.closeTo(up.height, 0)]);
      expect(up.x).toBeGreaterThan(left.x + left.width);
      expect(left.y).toBeGreaterThan(up.y + up.height);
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

test("frogs is turned where that makes it larger, and every control turns with it", async ({
  page,
  open,
}) => {
  await page.setViewportSize({ width: 390, height: 844 });
  const player = await open("?mode=frogs&seed=3");
  const isTall = async () => player.board.evaluate(({ width, height }) => height > width);
  expect(await isTall()).toBe(true);
  expect((await player.board.boundingBox()).height).toBeGreaterThan(480);
  // The board's top is on the right.
  await player.button("Right").tap();
  expect((await player.step()).heading).toBe("up");
  await (await finger(page)).swipe(await centreOf(player.board), 0, 60);
  expect((await player.step()).heading).toBe("right");
  await player.press("ArrowRight");
  expect(await player.step()).toMatchObject({ heading: "up", cols: 49, rows: 34 });

  await page.setViewportSize({ width: 844, height: 390 });
  await expect.poll(isTall).toBe(false);
  expect(await player.phase()).toBe("paused");
  await player.call("start");
  await player.button("Left").tap();
  expect((await player.step()).heading).toBe("left");
});

test("the pad can be hidden", async ({ open }) => {
  const player = await open();
  await player.button("Settings").tap();
  await player.element.getByLabel("On-screen pad").tap();
  await player.button("Close").tap();
  await expect(player.element.locator(".pad")).toHaveCount(0);
  expect(await player.element.evaluate(layoutFaults)).toEqual([]);
});

test("rotating leaves the same game, paused", async ({ page, open }) => {
  const player = await open("?seed=3");
  const before = await player.eat();
  await page.setViewportSize({ width: 553, height: 375 });
  await expect.poll(() => player.state()).toEqual({ ...before, phase: "paused" });
});

test("it vibrates unless switched off", async ({ page, open }) => {
  await page.addInitScript(() => {
    window.buzzes = 0;
    navigator.vibrate = () => window.buzzes++;
  });
  const player = await open("?seed=3");
  await player.eat();
  await player.button("Settings").tap();
  await player.element.getByLabel("Vibration").tap();
  await player.press("Escape");
  await player.eat();
  expect(await page.evaluate(() => window.buzzes)).toBe(1);
});

test("full screen is offered, and fills the screen", async ({ embed }) => {
  const player = await embed('<tanchi-snake style="width:300px"></tanchi-snake>');
  await player.button("Full screen").tap();
  await expect(player.button("Full screen")).toHaveAttribute("aria-pressed", "true");
  await expect.poll(async () => (await player.element.boundingBox()).width).toBe(375);
});

test("a feature that is missing is not offered", async ({ page, open }) => {
  await page.addInitScript(() => {
    delete Element.prototype.requestFullscreen;
    delete Navigator.prototype.vibrate;
    delete Navigator.prototype.getGamepads;
  });
  const player = await open("?seed=3");
  await player.eat();
  await expect(player.button("Full screen")).toHaveCount(0);
  await player.button("Settings").tap();
  await expect(player.element.getByRole("switch")).toHaveCount(4);
});

test("a feature that throws is withdrawn", async ({ page, open }) => {
  await page.addInitScript(() => {
    Element.prototype.requestFullscreen = Navigator.prototype.vibrate = () => {
      throw new Error("refused");
    };
  });
  const player = await open("?seed=3");
  await player.button("Full screen").tap();
  await expect(player.button("Full screen")).toHaveCount(0);
  await player.eat();
  await player.button("Settings").tap();
  await expect(player.element.getByRole("switch")).toHaveCount(4);
});
