import { expect, scrollOf, test } from "../../support/test.js";
import { centreOf, finger, PHONE } from "../../support/touch.js";

test.use(PHONE);

test("a swipe down from anywhere in a game turns, and scrolls nothing", async ({ page, embed }) => {
  const player = await embed('<div style="height:40px"></div><tanchi-snake></tanchi-snake>');
  const thumb = await finger(page);
  await page.evaluate(() => scrollTo(0, 40));
  for (const start of [".stage", ".header dl", ".picker", ".status", ".pad .left", ".boost"]) {
    await player.call("reset");
    await player.call("start");
    await thumb.swipe(await centreOf(player.element.locator(start)), 0, 48);
    expect(await player.step(), start).toMatchObject({ heading: "down", boost: false });
    expect(await scrollOf(page)).toBe(40);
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
    await expect.poll(() => scrollOf(page)).toBeGreaterThan(40);
    expect(await player.phase()).toBe(phase);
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

test("a swipe turns while another finger rests", async ({ page, open }) => {
  const player = await open("?wrap");
  await player.board.tap();
  const { x, y } = await centreOf(player.board);
  const thumb = await finger(page, [{ x: x - 100, y: y + 80 }]);
  await thumb.swipe({ x, y }, 0, -60);
  expect((await player.step()).heading).toBe("up");
});

test("one tap restarts a run", async ({ open }) => {
  const player = await open("?goal=10");
  await player.board.tap();
  await player.step();
  await player.button("New game").tap();
  expect(await player.state()).toMatchObject({ phase: "ready", steps: 0 });
});
