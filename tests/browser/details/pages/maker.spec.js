import jsQR from "jsqr";
import UPNG from "upng-js";
import { violations } from "../../support/axe.js";
import { Player } from "../../support/player.js";
import { stored } from "../../support/storage.js";
import { clipboard, runOut, Studio } from "../../support/studio.js";
import { CLIPBOARD, expect, test } from "../../support/test.js";
import { twoFingers } from "../../support/touch.js";

test.use(CLIPBOARD);

const SMALL = "..>..\n.xx..\n.....\n.....";

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 844 } });

  test("a level with no seed takes a better run too, and Back leads to the board", async ({
    page,
    site,
  }) => {
    await Player.stopClock(page);
    const maker = await Studio.open(
      page,
      site,
      "maker.html#goal=1&level=1&map=..>....f/......../......../........",
    );
    await maker.button("Try it").tap();
    const author = await maker.player();
    await author.board.tap();
    const slow = await runOut(author);
    await author.button("Play again").tap();
    await author.button("Boost").tap();
    const fast = await runOut(author);
    expect([fast.seed, fast.elapsedMs < slow.elapsedMs]).toEqual([slow.seed, true]);
    expect((await stored(page, "level"))[0].tag.challenge).toBe(await author.call("save"));
    await page.goBack();
    await expect(maker.sheet).toBeVisible();
  });

  test("two fingers zoom the board, and draw nothing", async ({ page, site }) => {
    const maker = await Studio.open(page, site);
    const [rows, { width }] = [await maker.rows(), await maker.sheet.boundingBox()];
    const pinch = await twoFingers(page);
    await pinch(
      [await maker.centre([4, 6]), await maker.centre([7, 6])],
      [
        [-40, 0],
        [40, 0],
      ],
    );
    expect((await maker.sheet.boundingBox()).width).toBeGreaterThan(width * 1.5);
    expect(await maker.rows()).toEqual(rows);
  });
});

test("the keyboard alone draws, and each cell is told", async ({ page, site }) => {
  const maker = await Studio.open(page, site);
  await maker.type("..>..\n.....\n.....\n.....\n.....");
  await maker.button("Line").press("Enter");
  await page.getByLabel("Symmetry").selectOption("sideways");
  await maker.view.focus();
  const keys = "ArrowDown ArrowDown Space ArrowRight Space 2 ArrowDown Shift+ArrowDown Delete";
  for (const key of keys.split(" ")) await page.keyboard.press(key);
  expect(await maker.rows()).toEqual(["..>..", ".....", "xx.xx", ".f.f.", "....."]);
  await page.keyboard.press("ArrowUp");
  await expect(page.getByRole("status").filter({ hasText: "Row 4, column 2: food" })).toHaveCount(
    1,
  );
  await page.keyboard.press("Control+z");
  expect((await maker.rows())[4]).toBe(".f.f.");
  await page.keyboard.press("Control+Shift+z");
  expect((await maker.rows())[4]).toBe(".....");
});

test("a drawing is kept, with undo, through a reload, Back, a smaller board and Clear", async ({
  page,
  site,
}) => {
  const maker = await Studio.open(page, site);
  await maker.drag([1, 11], [11, 11]);
  const drawn = await maker.rows();
  await maker.resize("Columns", 5);
  await maker.resize("Rows", 4);
  await page.reload();
  expect(await maker.rows()).toHaveLength(4);
  for (const side of ["Rows", "Columns"]) await maker.resize(side, 12);
  expect(await maker.rows()).toEqual(drawn);
  await maker.button("Clear").click();
  await page.getByRole("link", { name: "Back to the game" }).click();
  await page.goBack();
  expect((await maker.rows()).join()).not.toContain("x");
  await maker.button("Undo").click();
  expect(await maker.rows()).toEqual(drawn);
});

test("a second tab has the same level, and neither writes over the other", async ({
  page,
  context,
  site,
}) => {
  const first = await Studio.open(page, site);
  await first.drag([0, 0]);
  const second = await Studio.open(await context.newPage(), site);
  await second.drag([1, 0]);
  await expect(first.text).toHaveValue(/^xx\./);
  await first.drag([2, 0]);
  await expect(second.text).toHaveValue(/^xxx\./);
  expect(await stored(page, "level")).toHaveLength(1);
});

test("text and grid are one map, also while it is not yet valid", async ({ page, site }) => {
  const maker = await Studio.open(page, site);
  await maker.type("。＃＃。。\n。。S。。\n。。。。\n。。。。。");
  expect(await maker.flaws()).toEqual([
    [2, 1],
    [4, 2],
  ]);
  await expect(maker.tip).toContainText("row 2, column 3: “S” has no meaning");
  await maker.drag([2, 1]);
  expect(await maker.rows()).toEqual([".xx..", "..x..", ".....", "....."]);
  await expect(maker.tip).toContainText("it has no head");
  await maker.type("..&gt;../.xx../...../..f../");
  await maker.drag([0, 3]);
  expect(await maker.rows()).toEqual(["..>..", ".xx..", ".....", "x.f.."]);
  await maker.type(".".repeat(65));
  await expect(page.getByRole("alert").filter({ hasText: "column 65" })).toBeVisible();
  await page.reload();
  expect(await maker.rows()).toEqual(["..>..", ".xx..", ".....", "x.f.."]);
});

test("a closed ring is marked, and Copy says why not", async ({ page, site }) => {
  const maker = await Studio.open(page, site);
  await page.evaluate(() => navigator.clipboard.writeText("before"));
  await maker.button("Box").click();
  await maker.drag([4, 4], [7, 6]);
  expect(await maker.flaws()).toEqual([
    [5, 5],
    [6, 5],
  ]);
  await maker.button("Share").click();
  await maker.button("Copy Link").click();
  await expect(
    page.getByText(/^Not copied.*row 6, column 6: the snake cannot reach/),
  ).toBeVisible();
  expect([await clipboard(page), await maker.written("script")]).toEqual(["before", ""]);
});

test("64 × 64 has cells large enough to hit, zooms both ways, and a right click erases", async ({
  page,
  site,
}) => {
  const maker = await Studio.open(page, site);
  for (const side of ["Rows", "Columns"]) await maker.resize(side, 64);
  const cell = async () => (await maker.sheet.boundingBox()).width / 64;
  expect(await cell()).toBeGreaterThanOrEqual(20);
  await maker.drag([5, 5], [7, 5]);
  await maker.drag([6, 5], [6, 5], "right");
  await maker.drag([9, 5], [9, 5], "right");
  expect((await maker.rows())[5].slice(4, 11)).toBe(".x.x...");
  await maker.button("Zoom in").click();
  expect(await cell()).toBeGreaterThan(25);
  while (await maker.button("Zoom out").isEnabled()) await maker.button("Zoom out").click();
  await expect(maker.sheet).toBeInViewport({ ratio: 1 });

  await maker.button("Share").click();
  await expect(page.getByText(/too long for a QR code and for most chat apps/)).toBeVisible();
  await maker.button("Use the snippet instead").click();
  await expect(page.locator("#script")).toBeFocused();
});

test("the QR code reads as the link, which opens the level under its title", async ({
  page,
  site,
}) => {
  const maker = await Studio.open(page, site);
  await maker.type(SMALL);
  await page.getByLabel("The level’s title").fill("小明的关卡！");
  await maker.button("Share").click();
  const address = await page.getByAltText("QR code of the link").getAttribute("src");
  const image = UPNG.decode(await (await fetch(address)).arrayBuffer());
  const { data } = jsQR(new Uint8ClampedArray(UPNG.toRGBA8(image)[0]), image.width, image.height);
  expect(data).toBe(await maker.written("link"));
  await page.goto(data);
  const player = await new Player(page).ready();
  expect(await player.state()).toMatchObject({ cols: 5, rocks: { length: 2 }, goal: 5 });
  await expect(page).toHaveTitle("小明的关卡！ · Tanchi");
  await player.element.getByTitle("Menu").click();
  await page.getByRole("link", { name: "Edit this level" }).click();
  expect((await maker.rows()).join("\n")).toBe(SMALL);
  expect(await stored(page, "level")).toHaveLength(1);
});

test("a stage is a starting point, and a deleted level can be brought back", async ({
  page,
  site,
  open,
}) => {
  const { rocks, food, twists, goal } = await (await open("?mode=journey&stage=13")).state();
  const maker = await Studio.open(page, site);
  await maker.button("Levels").click();
  await page.getByLabel("A stage of the journey").selectOption("13");
  await maker.button("Start from it").click();
  await maker.button("Delete The scallop").click();
  await page.reload();
  await maker.button("Levels").click();
  await expect(page.getByRole("list", { name: "Your levels" })).toHaveCount(0);
  await page.getByText("Deleted in the last 30 days").click();
  await maker.button("Bring back The scallop").click();
  await maker.button("Try it").click();
  expect(await (await maker.player()).state()).toMatchObject({
    mode: "classic",
    rocks,
    food,
    twists,
    goal,
  });
});

for (const [lang, colorScheme, viewport] of [
  ["en", "light", { width: 320, height: 568 }],
  ["zh", "dark", { width: 1280, height: 720 }],
]) {
  test(`in ${lang}, axe-core finds no violation in any pane, and none spills sideways`, async ({
    page,
    site,
  }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize(viewport);
    await Studio.open(page, site, `maker.html?lang=${lang}#mode=journey&stage=13`);
    for (const tab of await page.locator("nav button:visible").all()) {
      await tab.click();
      expect(await violations(page)).toEqual([]);
      const spills = (parts) =>
        parts
          .filter((part) => part.scrollWidth > part.clientWidth + 1)
          .map((part) => part.outerHTML.slice(0, 80));
      expect(
        await page.locator("main > *, main > * button:not(.tool)").evaluateAll(spills),
      ).toEqual([]);
    }
  });
}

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

test("a level with an exit is cleared by leaving, in the scenery that was chosen", async ({
  page,
  site,
}) => {
  const maker = await Studio.open(page, site);
  await maker.button("Exit").click();
  const { x, y } = await maker.centre([6, 2]);
  await page.mouse.click(x, y);
  expect((await maker.rows())[2]).toBe("..>...e.....");
  await maker.button("Rules").click();
  await page.getByLabel("Foods to win").clear();
  await page.getByRole("radio", { name: "Shore" }).check();
  await maker.button("Try it").click();
  const author = await maker.player();
  await author.call("start");
  expect(await runOut(author)).toMatchObject({ phase: "won", steps: 4 });
  await maker.button("Set the challenge").click();
  expect(await maker.written("script")).toContain(' look="shore"');
});
