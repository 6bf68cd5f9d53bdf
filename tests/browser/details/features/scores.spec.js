import { CLASSIC_TABLE, playTo, score, store, stored, topFive } from "../../support/storage.js";
import { expect, test } from "../../support/test.js";
import { fillBoard } from "../../support/wins.js";

const entry = (points, extras) => ({ name: "", score: points, ms: 1000, at: points, ...extras });

const record = (value, v = 1) => JSON.stringify({ v, value });

const key = (id, table = CLASSIC_TABLE) => `tanchi:score:${table}|${id}`;

test("a result has the best beside it, and a record and a full board are celebrated", async ({
  open,
}) => {
  const player = await open("?seed=3");
  await playTo(player, 2);
  const card = await playTo(player, 1);
  await expect(card).toHaveText(/^\s*Hit the wall\s+Score\s*10\s*Best\s*20/);
  await expect(card.locator(".medal")).toHaveCount(0);
  await playTo(player, 3);
  await expect(card).toHaveText(/^\s*New record!\s*Hit the wall\s+Score\s*30\s*Old best\s*20/);
  await expect(card.locator(".medal")).toBeVisible();
  await expect(card.locator(".primary")).toHaveText("Play again");
  await fillBoard(open);
  await expect(card).toHaveClass(/victory/);
  await expect(card).toContainText("You filled the board!");
});

test("in the top five each result is named by itself, and can be shared", async ({ open }) => {
  const player = await open("?seed=3");
  const names = player.element.locator(".scores bdi");
  await score(player, 1);
  await score(player, 2);
  await player.element.getByRole("textbox").pressSequentially("Ada");
  await player.button("Top five").click();
  await player.element.getByLabel("Your name, for your next results").fill("Bo");
  await expect(names).toHaveText(["Ada", "Anonymous"]);
  await player.button(/^Anonymous/).click();
  await player.page.keyboard.type("小明");
  await player.press("Enter");
  await expect(names).toHaveText(["Ada", "小明"]);
  await expect(player.button(/^小明/)).toBeFocused();
  await player.element.locator(".scores").getByTitle("Share").first().click();
  await expect(player.element.locator("textarea")).toHaveValue(
    new RegExp(`${await player.call("save")}$`),
  );
});

test("a table keeps five, for its own options, whatever the seed", async ({ page, open }) => {
  await open();
  await store(page, Object.fromEntries([5, 6, 7, 15, 90].map((n) => [key(n), record(entry(n))])));
  const player = await open("?seed=3");
  await score(player, 1);
  expect(await topFive(player)).toEqual([90, 15, 10, 7, 6]);
  await expect.poll(() => stored(page, "score")).toHaveLength(5);
  await player.button("Settings").click();
  await player.element.getByLabel("Turn by turn").check();
  await player.press("Escape", "KeyN");
  expect(await topFive(player)).toEqual([]);
  await page.evaluate(() => localStorage.removeItem("tanchi:setting:turnByTurn"));
  expect(await topFive(await open("?level=6"))).toEqual([]);
  expect(await topFive(await open())).toHaveLength(5);
});

test.describe("in Britain", () => {
  test.use({ locale: "en-GB" });

  test("a score's date is in the reader's own format", async ({ page, open }) => {
    const player = await open("?seed=3");
    await page.clock.setSystemTime(new Date("2027-12-05T12:00:00"));
    await score(player, 1);
    await player.button("Top five").click();
    await expect(player.element.locator(".scores li")).toContainText("05/12/2027");
    await player.element.evaluate((game) => game.setAttribute("lang", "zh"));
    await expect(player.element.locator(".scores li")).toContainText("2027年12月5日");
  });
});
