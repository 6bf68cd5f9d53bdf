// Each press does what it looks like, and only where the player is looking.
import { fixture } from "./support/golden.js";
import { Player } from "./support/player.js";
import { score } from "./support/storage.js";
import { expect, test } from "./support/test.js";
import { centreOf, finger, PHONE } from "./support/touch.js";

const [{ code: CODE, state: END }] = JSON.parse(fixture("codes.json"));
const TAG = "<tanchi-snake wrap></tanchi-snake>";

const scrollOf = (page) => page.evaluate(() => scrollY);

test("the speed list opens under a quick click, and leaves the game its keys", async ({
  page,
  open,
}) => {
  const player = await open("?autopilot");
  const list = player.element.getByLabel("Speed");
  const { x, y } = await centreOf(list);
  await page.mouse.click(x, y);
  await expect.poll(() => list.evaluate((select) => select.matches(":open"))).toBe(true);
  await player.press("ArrowDown", "Enter");
  await expect(list).toHaveValue("2");
  await expect(list).toBeFocused();
  await player.press("KeyP");
  expect(await player.phase()).toBe("paused");
  await expect(player.element.locator(".status")).toContainText("Press W A S D to take over");
  await player.press("KeyW");
  await expect(player.button("Boost")).toBeVisible();
});

for (const key of ["ArrowDown", "Space"]) {
  test(`out of view, ${key} scrolls the post and the game stays paused`, async ({
    page,
    embed,
  }) => {
    const player = await embed(TAG);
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
  const player = await embed(TAG);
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

test("in a post it asks for a click until it has the keys", async ({ embed }) => {
  const player = await embed(TAG);
  const status = player.element.locator(".hint");
  await expect(status).toHaveText("Click the board to start");
  await player.press("Tab");
  await expect(status).toHaveText("Press an arrow key to start");
});

test("leaving full screen pauses", async ({ page, embed }) => {
  const player = await embed(TAG);
  await player.button("Full screen").click();
  await expect(player.button("Full screen")).toHaveAttribute("aria-pressed", "true");
  await player.press("Enter");
  expect((await player.step()).phase).toBe("running");
  // The browser keeps this Escape to itself.
  await page.evaluate(() => document.exitFullscreen());
  await expect.poll(() => player.phase()).toBe("paused");
});

for (const [device, settings] of Object.entries({ desktop: {}, phone: PHONE })) {
  test.describe(`on a ${device}`, () => {
    test.use(settings);

    test("nothing in the menu moves as modes are picked", async ({ open }) => {
      const player = await open();
      await player.eat();
      await player.element.getByTitle("Modes").click();
      const places = () =>
        player.element
          .locator(".mode, .bottom .primary")
          .evaluateAll((all) =>
            all.map((one) => [one.offsetLeft, one.offsetTop, one.offsetHeight]),
          );
      const before = await places();
      for (const name of [/^Digits/, /^Maze/, /^Classic/]) {
        await player.button(name).click();
        expect(await places()).toEqual(before);
      }
      await player.button(/^Sprint/).dblclick();
      expect(await player.state()).toMatchObject({ mode: "sprint", phase: "ready" });
      await expect(player.element.getByRole("dialog")).toHaveCount(0);
    });
  });
}

test("in a panel, up and down move, and left and right change", async ({ page, open }) => {
  const player = await open();
  await player.button("Settings").click();
  await player.press(...Array(12).fill("ArrowDown"), ...Array(9).fill("ArrowUp"));
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
  await expect(player.element.getByLabel(/^Theme/)).toBeFocused();
  await player.press("ArrowRight");
  await expect(player.element.getByLabel(/^Theme/)).toHaveValue("light");
  await player.press("Escape");
  await expect(player.button("Settings")).toBeFocused();
  await player.press("ArrowUp", "Space");
  expect(await player.phase()).toBe("paused");
  await expect(player.board).toBeFocused();
});

test("a key that comes before the first frame starts the game", async ({ page, site }) => {
  await page.addInitScript(() => {
    IntersectionObserver.prototype.observe = () => {};
  });
  await page.goto(site.url);
  const player = new Player(page);
  await player.element.evaluate((game) => game.ready);
  await player.press("ArrowUp");
  expect(await player.phase()).toBe("running");
});

test("Back closes a panel, and with none open it leaves", async ({ page, open, site }) => {
  const before = site.add("<title>Before</title>");
  await page.goto(before);
  const player = await open();
  for (const panel of ["Settings", "Help"]) {
    await player.button(panel).click();
    await page.evaluate(() => history.back());
    await expect(player.element.getByRole("dialog")).toHaveCount(0);
  }
  await player.button("Help").click();
  await player.press("Escape");
  await page.waitForFunction(() => history.state.tanchi === "game");
  await page.goBack();
  await expect(page).toHaveURL(before);
});

test("a panel in a post leaves the history alone", async ({ page, embed }) => {
  const player = await embed(TAG);
  const entries = () => page.evaluate(() => history.length);
  const before = await entries();
  await player.button("Settings").click();
  expect(await entries()).toBe(before);
});

test("Safari's Enter that confirms pinyin stays in the name field", async ({ page, open }) => {
  const player = await open("?seed=3");
  await score(player, 1);
  const field = player.element.getByRole("textbox");
  await field.click();
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Input.insertText", { text: "小明" });
  const enter = { type: "rawKeyDown", key: "Enter", code: "Enter", windowsVirtualKeyCode: 229 };
  await devtools.send("Input.dispatchKeyEvent", enter);
  await player.press("n");
  await expect(field).toHaveValue("小明n");
  expect(await player.phase()).toBe("over");
});

test("each gamepad is read by itself, and an odd device not at all", async ({ page, open }) => {
  const player = await open("?wrap");
  await page.evaluate(() => {
    const pad = (mapping, axes) => ({ connected: true, mapping, axes, buttons: [] });
    window.pads = [pad("", [0, 0]), pad("standard", [0, -1]), pad("standard", [0, 0])];
    navigator.getGamepads = () => window.pads;
    dispatchEvent(new Event("gamepadconnected"));
  });
  const tilt = async (place, axes) => {
    await page.evaluate(([at, to]) => Object.assign(window.pads[at], { axes: to }), [place, axes]);
    await player.pass(32);
  };
  await tilt(0, [0, 1]);
  expect(await player.phase()).toBe("ready");
  // The stick of another pad is stuck the same way.
  await tilt(2, [0, -1]);
  expect((await player.step()).heading).toBe("up");
});

test("B neither stops the countdown nor boosts a game that is watched", async ({ open }) => {
  let player = await open("?seed=3");
  await player.eat();
  player = await open("?seed=3");
  await player.press("Enter", "KeyB");
  await player.pass(1200);
  expect(await player.state()).toMatchObject({ phase: "running", boost: false });
  player = await open("?autopilot");
  await player.press("KeyB");
  expect((await player.step()).boost).toBe(false);
});

test("Replay plays it", async ({ open }) => {
  const player = await open("?seed=3");
  await score(player, 1);
  await player.button("Replay").click();
  expect(await player.step()).toMatchObject({ phase: "running", steps: 1 });
});

test("a replay that is dragged to its end shows the result", async ({ page, open }) => {
  const player = await open(`#replay=${CODE}`);
  await player.button(/^Watch replay/).click();
  const { x, y, width, height } = await player.element.getByRole("slider").boundingBox();
  await page.mouse.move(x + 8, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width + 20, y + height / 2, { steps: 5 });
  await page.mouse.up();
  await expect(player.element.locator(".card")).toContainText(`Score${END.score}`);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a swipe turns while another finger rests", async ({ page, open }) => {
    const player = await open("?wrap");
    await player.board.tap();
    const { x, y } = await centreOf(player.board);
    const thumb = await finger(page, [{ x: x - 100, y: y + 80 }]);
    await thumb.swipe({ x, y }, 0, -60);
    expect((await player.step()).heading).toBe("up");
  });
});
