import { en } from "../../www/core/text/en.ts";
import { zh } from "../../www/core/text/zh.ts";
import { STUDIO_TEXTS } from "../../www/pages/editor/texts.ts";
import { EMBED_TEXTS } from "../../www/pages/embed/texts.ts";
import { MAKER_TEXTS } from "../../www/pages/maker/texts.ts";
import { PAGE_TEXTS } from "../../www/pages/play/texts.ts";
import { countWork, expect, test } from "./support/test.js";

const field = (player, name) => player.element.getByLabel(name);

test("the picker sets up classic, and the choices are remembered", async ({ open }) => {
  let player = await open();
  await player.element.getByTitle("Modes").click();
  await field(player, "Plane 8").check();
  await field(player, /^Foods/).selectOption("3");
  await field(player, "Wrap").check();
  await field(player, /^Board/).selectOption("14x20");
  expect(await player.state()).toMatchObject({ level: 8, wrap: true, cols: 14, rows: 20 });
  const layouts = new Set();
  for (const label of en.layouts) {
    await field(player, /^Board/).selectOption({ label });
    layouts.add(JSON.stringify((await player.state()).rocks));
  }
  expect(layouts.size).toBe(10);
  const { rocks } = await player.state();

  player = await open();
  expect(await player.state()).toMatchObject({ level: 8, wrap: true, rocks, food: { length: 3 } });
  await player.element.getByTitle("Modes").click();
  await player.element.getByRole("button", { name: /^Rush/ }).click();
  expect((await (await open()).state()).mode).toBe("rush");
  expect(await (await open("?seed=1")).state()).toMatchObject({
    mode: "classic",
    cols: 16,
    wrap: false,
  });
});

test("an attribute wins over a stored setting, and is not stored", async ({ open }) => {
  const chooseTheme = async (player, theme) => {
    await player.button("Settings").click();
    await field(player, /^Theme/).selectOption(theme);
    await expect(player.element.locator(".shell")).toHaveClass(new RegExp(theme));
  };
  await chooseTheme(await open(), "dark");
  const player = await open("?theme=light");
  await expect(player.element.locator(".shell")).toHaveClass(/light/);
  await chooseTheme(player, "contrast");
  await expect((await open()).element.locator(".shell")).toHaveClass(/dark/);
});

test("L and H set the level at the start; R resumes and E leaves a pause", async ({ open }) => {
  const player = await open();
  await player.press("KeyL", ...Array(7).fill("KeyH"), "KeyL", "KeyR", "KeyE");
  expect(await player.state()).toMatchObject({ level: 8, phase: "ready" });
  await player.press("Enter", "KeyL", "KeyP", "KeyR");
  expect(await player.state()).toMatchObject({ level: 8, phase: "running" });
  await player.press("KeyP", "KeyE");
  await expect(player.element.getByRole("dialog", { name: "Modes" })).toBeFocused();
  await player.press("Escape");
  await expect(player.board).toBeFocused();
});

test("keys can be rebound, swapped and reset", async ({ open }) => {
  let player = await open();
  await player.button("Settings").click();
  await player.button("Up W").click();
  await player.press("KeyI");
  await player.button("Pause P").click();
  await player.press("KeyB");
  await expect(player.button("Boost P")).toBeVisible();

  player = await open();
  await player.press("KeyW");
  expect(await player.phase()).toBe("ready");
  await player.press("KeyI", "KeyP");
  expect(await player.step()).toMatchObject({ heading: "up", boost: true });
  await player.button("Settings").click();
  await player.button("Reset keys").click();
  await expect(player.button("Up W")).toBeVisible();
});

for (const mode of ["digits", "matrix"]) {
  test(`${mode} returns to ready with the last result in view`, async ({ open }) => {
    const player = await open(`?mode=${mode}`);
    await player.crash();
    await player.pass(2000);
    expect(await player.phase()).toBe("ready");
    await expect(player.element.locator(".status")).toHaveText(
      /Hit the wall · Score\s\d+ · Length/,
    );
  });
}

test("a gamepad steers, pauses and works the menus, and is polled only while there", async ({
  page,
  open,
}) => {
  const player = await open();
  const work = await countWork(page);
  await page.evaluate(() => {
    const buttons = Array.from({ length: 16 }, () => ({ pressed: false }));
    window.pad = { connected: true, buttons, axes: [0, 0] };
    navigator.getGamepads = () => [null, window.pad];
    dispatchEvent(new Event("gamepadconnected"));
  });
  const push = async (...buttons) => {
    for (const change of buttons.flatMap((button) => [
      [button, true],
      [button, false],
    ])) {
      await page.evaluate(
        ([index, pressed]) => Object.assign(window.pad.buttons[index], { pressed }),
        change,
      );
      await player.pass(16);
    }
  };
  const [A, B, Y, START, DOWN] = [0, 1, 3, 9, 13];
  await push(Y, ...Array(9).fill(DOWN), A, B);
  expect(await player.state()).toMatchObject({ mode: "digits", phase: "ready" });
  await push(DOWN);
  expect((await player.step()).heading).toBe("down");
  await page.evaluate(() => window.pad.axes.splice(0, 1, 0.9));
  expect((await player.step()).heading).toBe("right");
  await push(START);
  expect(await player.phase()).toBe("paused");
  await push(DOWN, DOWN, A);
  expect(await player.phase()).toBe("ready");

  await page.evaluate(() => Object.assign(window.pad, { connected: false }));
  await player.pass(3000);
  const before = await work();
  await player.pass(5000);
  expect(await work()).toBe(before);
});

/** Every text by its path, with functions called on sample values. */
function flatten(table, path = "") {
  if (typeof table === "function") return [[path, table.length ? `${table}` : table()]];
  if (typeof table === "string") return [[path, table]];
  return Object.entries(table).flatMap(([key, value]) => flatten(value, `${path}/${key}`));
}

test("every text is there in both languages", () => {
  const [english, chinese] = [
    [en, EMBED_TEXTS.en, MAKER_TEXTS.en, STUDIO_TEXTS.en, PAGE_TEXTS.en],
    [zh, EMBED_TEXTS.zh, MAKER_TEXTS.zh, STUDIO_TEXTS.zh, PAGE_TEXTS.zh],
  ].map((table) => new Map(flatten(table)));
  expect([...chinese.keys()].sort()).toEqual([...english.keys()].sort());
  const hasChinese = (text) => /[\u3000-\u9fff\uff1a]|\\u[3-9]/.test(text);
  expect([...chinese].filter(([, text]) => !hasChinese(text))).toEqual([]);
  expect([...english].filter(([, text]) => !text || hasChinese(text))).toEqual([]);
});

test("the language is the attribute's, else the page's, else the browser's", async ({
  page,
  open,
  embed,
}) => {
  const zhStart = (player) => player.button("开始");
  await expect(zhStart(await embed('<tanchi-snake lang=" ZH-tw"></tanchi-snake>'))).toBeVisible();
  await expect(
    zhStart(await embed('<p lang="zh"><tanchi-snake></tanchi-snake></p>')),
  ).toBeVisible();
  await page.addInitScript(() => Object.defineProperty(navigator, "language", { value: "zh-CN" }));
  await expect((await embed("<tanchi-snake></tanchi-snake>")).button("Start")).toBeVisible();
  const player = await open();
  await expect(page).toHaveTitle(/^贪吃蛇/);
  await player.button("设置").click();
  await field(player, /^语言/).selectOption("en");
  await expect(page).toHaveTitle("Tanchi · Snake");
});

test("a menu is a panel that fits what it holds, over a board that stays in sight", async ({
  page,
  open,
}) => {
  const player = await open();
  const [sheet, veil] = [player.element.getByRole("dialog"), player.element.locator(".veil")];
  await player.button("Top five").click();
  await expect(sheet).toContainText("No scores yet");
  expect((await sheet.boundingBox()).height).toBeLessThan(page.viewportSize().height * 0.6);
  await expect(player.board).toBeVisible();
  await expect(player.button("Start")).toHaveCount(0);
  await veil.click({ position: { x: 9, y: 9 } });
  await expect(player.button("Top five")).toBeFocused();
  expect(await player.phase()).toBe("ready");
});
