import { keepRealTimers, violations } from "../support/axe.js";
import { plugInPads } from "../support/gamepads.js";
import { CLIPBOARD, expect, scrollOf, test } from "../support/test.js";
import { centreOf, finger } from "../support/touch.js";

test.beforeEach(({ page }) => keepRealTimers(page));

const ALONE = "?mode=endless&rivals=0&seed=3";

/** In degrees clockwise from the right, after time enough for any turn. */
async function angleOf(player) {
  await player.pass(700);
  return Math.round(((await player.state()).snakes[0].angle * 180) / Math.PI) % 360;
}

/** The shortest snake cannot boost. */
async function graze(player) {
  while ((await player.state()).score < 25) await player.pass(500);
}

async function boosts(player) {
  await player.pass(40);
  return (await player.state()).boost;
}

test("keys steer eight ways, and Space boosts while it is held", async ({ page, open }) => {
  const player = await open(ALONE);
  await player.press("ArrowLeft");
  await graze(player);
  await page.keyboard.down("ArrowUp");
  await page.keyboard.down("KeyD");
  expect(await angleOf(player)).toBe(315);
  await page.keyboard.up("KeyD");
  await player.pass(30);
  await page.keyboard.up("ArrowUp");
  expect(await angleOf(player)).toBe(315);

  await page.keyboard.down("Space");
  expect(await boosts(player)).toBe(true);
  await page.keyboard.up("Space");
  expect(await boosts(player)).toBe(false);
  await page.keyboard.down("KeyB");
  await player.press("KeyP", "KeyP");
  expect(await player.state()).toMatchObject({ phase: "running", boost: false });
});

test("the snake follows the mouse, whose button boosts", async ({ page, open }) => {
  const player = await open(ALONE);
  await player.board.click();
  await graze(player);
  const { x, y } = await centreOf(player.board);
  await page.mouse.move(x - 300, y + 170);
  await player.pass(1500);
  expect(Math.abs((await angleOf(player)) - 150)).toBeLessThan(6);
  await page.mouse.down();
  expect(await boosts(player)).toBe(true);
  await page.mouse.up();
  await player.press("ArrowUp");
  await page.mouse.move(x - 302, y + 171);
  expect(await angleOf(player)).toBe(270);
  expect(await player.state()).toMatchObject({ phase: "running", boost: false });
});

test("a gamepad's stick steers to any angle, A boosts and Start pauses", async ({ page, open }) => {
  const player = await open(ALONE);
  const press = await plugInPads(player);
  await player.pass(17);
  await press([0], 0);
  await graze(player);
  await page.evaluate(() => Object.assign(pads[0], { axes: [Math.sqrt(0.75), 0.5] }));
  expect(await angleOf(player)).toBe(30);
  await page.evaluate(() => Object.assign(pads[0].buttons, { 0: { pressed: true } }));
  expect(await boosts(player)).toBe(true);
  await press([0], 9);
  expect(await player.phase()).toBe("paused");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true, ...CLIPBOARD });

  test("two thumbs play from the Battle door to a poster and a clip, across a reload", async ({
    page,
    open,
  }) => {
    let player = await open();
    await player.aim(/^Battle/);
    await player.element.getByLabel("Rivals").selectOption("0");
    await expect.poll(async () => (await player.state()).mode).toBe("endless");
    await player.aim("Play");
    expect(await player.board.boundingBox()).toEqual({ x: 0, y: 0, width: 390, height: 844 });

    const devtools = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) =>
      devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
    const thumb = (dx, dy) => ({ id: 0, x: 90 + dx, y: 640 + dy });
    await touch("touchStart", thumb(0, 0));
    expect(await player.phase()).toBe("running");
    expect(await centreOf(player.element.locator(".joystick"))).toEqual({ x: 90, y: 640 });
    await graze(player);
    const boost = await centreOf(player.button("Boost"));
    expect(boost.x).toBeGreaterThan(300);
    await touch("touchStart", thumb(20, 20), { id: 1, ...boost });
    await touch("touchMove", thumb(-20, 20), { id: 1, ...boost });
    expect(await boosts(player)).toBe(true);
    await touch("touchEnd", { id: 1, ...boost });
    await expect.poll(() => angleOf(player)).toBe(135);
    expect(await boosts(player)).toBe(false);
    await touch("touchStart", thumb(-20, 20), {
      id: 1,
      ...(await centreOf(player.button("Pause"))),
    });
    await touch("touchEnd");
    expect(await player.phase()).toBe("paused");

    const { steps, snake } = await player.state();
    player = await open();
    expect(await player.state()).toMatchObject({ phase: "paused", steps, snake });
    expect(await violations(page)).toEqual([]);
    await player.aim("Resume");
    await player.pass(1300);
    const { score } = await player.finish();
    await expect(player.element.locator(".card")).toContainText(
      new RegExp(`Length\\s*${score}.*Kills.*Best place.*Time`, "s"),
    );
    await player.aim("Share");
    const picture = player.element.locator(".preview img");
    await expect(picture).toHaveAttribute("src", /^data:image\/(png|jpeg)/);
    await player.aim("Clip");
    await expect(picture).toHaveAttribute("src", /^data:image\/gif/, { timeout: 60_000 });
    await player.aim("Close");
    await player.viaMenu(/^Classic/, "Play");
    expect(await player.state()).toMatchObject({ mode: "classic" });
  });

  test("in a post it takes touches only while it runs", async ({ page, embed }) => {
    const tag = '<tanchi-snake mode="endless" rivals="0" seed="3"></tanchi-snake>';
    const player = await embed(`${tag}<p style="height:300vh"></p>`);
    const thumb = await finger(page);
    const swipe = async () => thumb.swipe(await centreOf(player.board), 0, -60);
    await swipe();
    await expect.poll(() => scrollOf(page)).toBeGreaterThan(0);
    expect(await player.phase()).toBe("ready");

    await player.board.tap();
    await expect.poll(() => player.phase()).toBe("running");
    const scroll = await scrollOf(page);
    await swipe();
    expect([await angleOf(player), await scrollOf(page)]).toEqual([270, scroll]);
    await player.button("Pause").tap();
    await swipe();
    await expect.poll(() => scrollOf(page)).toBeGreaterThan(scroll);
  });
});
