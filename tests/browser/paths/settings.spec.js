import { colorsOf } from "../support/canvas.js";
import {
  CLASSIC_TABLE,
  everything,
  importFile,
  score,
  store,
  topFive,
} from "../support/storage.js";
import { expect, test } from "../support/test.js";

const entry = (points, extras) => ({ name: "", score: points, ms: 1000, at: points, ...extras });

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
  await player.element.getByLabel(/^语言/).selectOption("en");
  await expect(page).toHaveTitle("Tanchi · Snake");
});

test("a chosen look outlasts a reload and a change of mode, and what it leaves unused says so", async ({
  open,
}) => {
  let player = await open("?seed=3");
  await player.viaMenu("Wardrobe");
  const skins = player.element.getByRole("radiogroup", { name: "Skin" });
  await player.element.getByLabel("Each game’s own").focus();
  await player.press("ArrowRight", "ArrowRight");
  await expect(skins).toHaveAccessibleDescription(
    "Shows only in the Garden look, not in Old phone.",
  );
  const colors = await colorsOf(player);
  player = await open("?mode=rush");
  expect(await colorsOf(player)).toEqual(expect.arrayContaining(colors.slice(0, 3)));
  await player.viaMenu("Wardrobe");
  await player.element.getByLabel("LEDs", { exact: true }).check();
  await player.press("Escape");
  await player.button("Settings").click();
  await expect(player.element.getByLabel(/^Theme/)).toHaveAccessibleName(/stay dark/);
});

test("export, clear and import bring everything back, and importing merges", async ({
  page,
  open,
}) => {
  const player = await open("?seed=3");
  await score(player, 2);
  await store(page, { "the-blog": "its own" });
  await player.viaMenu("Wardrobe");
  await player.element.getByLabel("Blossom").check();
  await player.press("Escape");
  await player.button("Settings").click();
  const before = await everything(page);
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    player.button("Export").click(),
  ]);
  const text = Buffer.concat(await (await download.createReadStream()).toArray()).toString();

  await player.button("Clear").click();
  await player.aim("Cancel");
  expect(await everything(page)).toEqual(before);
  await player.aim("Clear");
  await player.aim("Clear all");
  await expect(player.element.locator(".note p")).toHaveText("Cleared.");
  expect(await everything(page)).toEqual({ "the-blog": "its own" });

  await expect(await importFile(player, `\ufeff${text.replaceAll("\n", "\r\n\t")}`)).toHaveText(
    "Imported.",
  );
  expect(await everything(page)).toEqual(before);
  const others = [5, 6, 30, 40, 50, "bad"].map((n) => [`${CLASSIC_TABLE}|${n}`, entry(n)]);
  const more = JSON.stringify({ tanchi: 1, score: Object.fromEntries(others) });
  await expect(await importFile(player, Buffer.from(`\ufeff${more}`, "utf16le"))).toContainText(
    "but for some",
  );
  await player.press("Escape");
  expect(await topFive(player)).toEqual([50, 40, 30, 20, 6]);
});
