import { COUNT_IN_MS, headings } from "../../support/duel.js";
import { Player } from "../../support/player.js";
import { score } from "../../support/storage.js";
import { expect, test } from "../../support/test.js";
import { centreOf } from "../../support/touch.js";

test("a late or held key cannot skip the result", async ({ page, open }) => {
  const player = await open("?cols=6");
  await page.keyboard.down("Space");
  await player.crash();
  await player.press("Enter", "KeyN");
  await player.button("Play again").click();
  await player.pass(600);
  await page.keyboard.down("Space");
  expect(await player.phase()).toBe("over");
  await expect(player.element.locator(".card")).toBeVisible();
});

test("keys are known by their place, whatever they type", async ({ open }) => {
  for (const key of ["W", "z"]) {
    const player = await open();
    await player.board.dispatchEvent("keydown", { key, code: "KeyW" });
    expect((await player.step()).heading).toBe("up");
  }
});

test("Tab and shortcuts belong to the browser", async ({ open }) => {
  const player = await open();
  for (const init of [
    { code: "Tab" },
    { code: "KeyW", ctrlKey: true },
    { code: "KeyS", metaKey: true },
  ]) {
    const isUntouched = await player.board.evaluate(
      (board, key) =>
        board.dispatchEvent(
          new KeyboardEvent("keydown", { ...key, bubbles: true, cancelable: true }),
        ),
      init,
    );
    expect(isUntouched).toBe(true);
  }
  expect(await player.phase()).toBe("ready");
});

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

test("Safari's Enter that confirms pinyin stays in the name field", async ({ page, open }) => {
  const player = await open("?seed=3");
  await score(player, 1);
  await player.button("Share").click();
  const field = player.element.getByLabel("Your name");
  await player.pass(500);
  await field.click();
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Input.insertText", { text: "小明" });
  const enter = { type: "rawKeyDown", key: "Enter", code: "Enter", windowsVirtualKeyCode: 229 };
  await devtools.send("Input.dispatchKeyEvent", enter);
  await player.press("n");
  await expect(field).toHaveValue("小明n");
  expect(await player.phase()).toBe("over");
});

test("L and H set the level at the start; R resumes and E leaves a pause", async ({ open }) => {
  const player = await open();
  await player.press("KeyL", ...Array(7).fill("KeyH"), "KeyL", "KeyR", "KeyE");
  expect(await player.state()).toMatchObject({ level: 8, phase: "ready" });
  await player.press("Enter", "KeyL", "KeyP", "KeyR");
  expect(await player.state()).toMatchObject({ level: 8, phase: "running" });
  await player.press("KeyP", "KeyE");
  await expect(player.element.getByRole("dialog", { name: "Menu" })).toBeFocused();
  await player.press("Escape");
  await expect(player.board).toBeFocused();
});

test("Help and the hints name the keys in force", async ({ open }) => {
  const player = await open("?cols=6");
  await player.button("Settings").click();
  await player.button("Boost B").click();
  await player.press("Space");
  await player.button("Pause P").click();
  await player.press("BracketRight", "Escape");
  await player.viaMenu("Help");
  await expect(player.element.locator(".keys")).toHaveText(/Pause\s*\].*Start or pause\s*Enter/s);
  await player.press("Escape");
  await player.board.focus();
  await player.finish();
  await expect(player.element.locator(".status p")).toHaveText("Press Enter for a new game");
  await player.press("Enter");
  expect(await player.phase()).toBe("ready");
});

test("an AZERTY keyboard's keys have their own labels", async ({ page, open }) => {
  await page.addInitScript(() => {
    navigator.keyboard.getLayoutMap = async () => new Map(Object.entries({ KeyW: "z", KeyA: "q" }));
  });
  const player = await open();
  await player.button("Settings").click();
  await expect(player.button("Up Z")).toBeVisible();
  await expect(player.button("Left Q")).toBeVisible();
});

test("four have keys of their own, which can be rebound and are kept", async ({ open, page }) => {
  let player = await open("?mode=duel&seed=1");
  await player.button("Change").click();
  await player.element.getByRole("combobox", { name: "Players" }).selectOption("4");
  const key = (seat, name) =>
    player.element.getByRole("group", { name: `Player ${seat}` }).getByRole("button", { name });
  await key(3, "Up I").click();
  await player.press("KeyW");
  await expect(key(1, "Up I")).toBeVisible();
  await player.press("Escape");

  player = await open("?mode=duel&players=4&seed=1");
  const codes = {
    up: ["KeyI", "ArrowUp", "KeyW", "Numpad8"],
    left: ["KeyA", "ArrowLeft", "KeyJ", "Numpad4"],
  };
  const before = headings(await player.state());
  const ways = before.map((way) => (/up|down/.test(way) ? "left" : "up"));
  await player.press(...ways.map((way, seat) => codes[way][seat]));
  await page.clock.runFor(COUNT_IN_MS);
  expect(headings(await player.step())).toEqual(ways);
});
