// Puzzles and packs: the keyboard, a search that takes long, bad input, and a post around them.

import { fixture } from "../../../support/fixtures.js";
import { keepRealTimers, violations } from "../../support/axe.js";
import { litePost } from "../../support/site.js";
import { eachWay, Studio } from "../../support/studio.js";
import { expect, test } from "../../support/test.js";

const { packs, refused } = JSON.parse(fixture("packs.json"));
const [{ text: PACK, title: TITLE }] = packs;

const SMALL = "..../...e/>>h./xxxx";
const WALLED_IN = "...e/xxxx/>>h./xxxx";
/** The exit is walled off from more positions than the maker tries. */
const VAST = [
  "..............xe",
  "..f..f..f..f..xx",
  "................",
  ".f..f..f..f..f..",
  ">>>>>>h.o.o.o.o.",
  "xxxxxxxxxxxxxxxx",
].join("/");

/** Thousands of boxes make each position slow, so its search outlasts any test. */
const CROWDED = [
  "xe".padStart(64, "."),
  "xx".padStart(64, "."),
  ...Array(60).fill(`.....${"o".repeat(55)}....`),
  `>>>h.${"o".repeat(55)}....`,
  "x".repeat(64),
].join("/");

async function opened(page, site, ...texts) {
  const maker = await Studio.open(page, site);
  for (const text of texts) {
    await maker.button("Levels").click();
    await maker.paste(text);
  }
  return maker;
}

test.beforeEach(({ page }) => keepRealTimers(page));

const verdictIn = (page) => page.locator(".drawing .verdict");

test("a puzzle is drawn with the keyboard alone, and each cell is told", async ({ page, site }) => {
  const maker = await opened(page, site, SMALL);
  await maker.view.focus();
  const keys = "6 ArrowDown Shift+ArrowDown Shift+ArrowRight ArrowRight Space ArrowRight 4 Space";
  for (const key of keys.split(" ")) await page.keyboard.press(key);
  expect(await maker.rows()).toEqual(["....", "v..e", ">>ho", "xxxx"]);
  await expect(page.getByText("Row 3, column 4: box")).toBeAttached();
  await expect(verdictIn(page)).toContainText("Can be solved in 2 moves");
  expect(await violations(page)).toEqual([]);
});

test("a long search leaves the page free, can be stopped, and says that it gave up", async ({
  page,
  site,
}) => {
  test.slow();
  const maker = await opened(page, site, CROWDED);
  await maker.button("Stop").click();
  await expect(verdictIn(page)).toContainText("Not checked");
  await page.keyboard.press("Enter");
  await expect(verdictIn(page)).toContainText("Looking for a solution");
  await maker.type(WALLED_IN);
  await expect(verdictIn(page)).toContainText("Cannot be solved");
  await maker.type(VAST);
  await expect(verdictIn(page)).toContainText("Gave up after about 2,000,000", { timeout: 60_000 });
});

test("a wrong puzzle opens with its cells crossed, and cannot be shared", async ({
  page,
  site,
}) => {
  const maker = await opened(page, site, "ｏ。。Ｅ\n。Ｏ。。\n》Ｈ。？\n＃＃＃＃");
  expect(await maker.flaws()).toEqual([[3, 2]]);
  await expect(verdictIn(page)).toContainText("row 3, column 4: “？” has no meaning");
  await maker.drag([3, 2], [3, 2], "right");
  expect(await maker.flaws()).toEqual([[0, 0]]);
  await maker.button("Share").click();
  expect(await maker.written("link")).toBe("");
});

test("a puzzle that was solved on trial travels without its solution", async ({ page, site }) => {
  const maker = await opened(page, site, SMALL);
  await maker.button("Share").click();
  const link = await maker.written("link");
  await maker.button("Try it").click();
  const author = await maker.player();
  await author.press("ArrowRight", "ArrowUp");
  await expect.poll(() => author.phase()).toBe("won");
  await maker.button("Share").click();
  expect(await maker.written("link")).toBe(link);

  await page.getByRole("link", { name: /on the Embed screen/ }).click();
  await expect(page.locator(".own-map")).toBeVisible();
  await eachWay(maker, site, async (player) =>
    expect(await player.state()).toMatchObject({ mode: "puzzle", cols: 4, steps: 0 }),
  );
});

test("a pack warns of a puzzle with no solution, and refuses a level that cannot be played", async ({
  page,
  site,
}) => {
  const maker = await opened(
    page,
    site,
    `?label=Shut&mode=puzzle&map=${WALLED_IN}`,
    "?label=Broken&map=..>./.a../..../....",
  );
  for (const name of ["Levels", "New pack", "Share"]) await maker.button(name).click();
  await expect(page.locator(".side")).toContainText("The pack is empty");
  await maker.button("Add Shut").focus();
  await page.keyboard.press("Enter");
  await expect(page.locator(".side")).toContainText("Number 1, “Shut”, cannot be solved");
  await page.keyboard.press("Enter");
  await expect(page.locator(".side")).toContainText("Number 2, “Broken”, must be mended");
  expect(await maker.written("link")).toBe("");

  await maker.button("Move Broken up").focus();
  await page.keyboard.press("Enter");
  await expect(maker.button("Move Broken up")).toBeFocused();
  expect(await violations(page)).toEqual([]);
  await maker.button("Take Broken out").click();
  await expect(maker.button("Take Shut out")).toBeFocused();
  expect(await maker.written("link")).toContain("pack=P");
});

test("a pack is tried in the maker, and goes through the Embed screen", async ({ page, site }) => {
  const maker = await opened(page, site, PACK);
  await maker.button("Try it").click();
  await expect(page.locator("tanchi-snake .caption")).toContainText("1 of 4");
  await maker.button("Share").click();
  await page.getByRole("link", { name: /on the Embed screen/ }).click();
  await expect(page.getByText("A pack of 4 levels")).toBeVisible();
  await eachWay(maker, site, (player) =>
    expect(player.element.locator(".caption b")).toHaveText(TITLE),
  );
});

test("a pack that cannot be read names the cause, and leaves a way on", async ({ open }) => {
  const causes = { cut: "cut short", damaged: "altered", newer: "newer", foreign: "not a pack" };
  let player;
  for (const { text, problem } of refused) {
    player = await open(`?pack=${text}`);
    await expect(player.element.getByRole("alert")).toContainText(causes[problem] ?? "too large");
  }
  await player.aim("Play the default game");
  expect(await player.state()).toMatchObject({ mode: "classic", cols: 16 });
});

test("in a post its height is the same before it loads and for every member", async ({
  page,
  site,
  open,
}) => {
  // The landmark is left open, so that it has the rest of the post too.
  const far = `<main><div style="height:5000px"></div><tanchi-snake pack="${PACK}"></tanchi-snake>`;
  await page.goto(site.add(litePost(far)));
  await page.locator("tanchi-snake .shell").waitFor();
  const element = page.locator("tanchi-snake");
  const { height } = await element.boundingBox();

  const player = await open(site.add(litePost(far.replace("5000", "0"))));
  for (const place of [4, 3, 2, 1]) {
    await player.viaMenu();
    if (place === 4) expect(await violations(page)).toEqual([]);
    await player.element.getByRole("button", { name: `${place}. ` }).click();
    await expect(player.element.locator(".caption")).toContainText(`${place} of 4`);
    expect((await element.boundingBox()).height).toBe(height);
  }
});
