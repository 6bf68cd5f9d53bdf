import { readFileSync } from "node:fs";
import axe from "axe-core";
import { Player } from "./support/player.js";
import { expect, test } from "./support/test.js";

test("options and a drawn map travel in the snippet, the frame and the link", async ({
  page,
  open,
  site,
}) => {
  const player = await open();
  await player.element.getByTitle("Modes").click();
  await page.getByRole("link", { name: /^Embed/ }).click();
  await page.getByLabel(/^Speed/).selectOption("2");
  await page.getByLabel(/^Columns/).selectOption("8");
  await page.getByLabel(/^Rows/).selectOption("6");
  await page.getByLabel("Draw a map").check();
  await page.locator(".map").scrollIntoViewIfNeeded();
  const cell = (x, y) => page.locator(".map i").nth(y * 8 + x);
  await cell(1, 1).dragTo(cell(5, 1));
  await cell(3, 1).click();
  await page.getByRole("button", { name: "Place the snake" }).click();
  await cell(6, 0).click();
  await cell(6, 0).click();
  await expect(page.getByRole("alert")).toContainText("row 1, column 7: the two cells behind");
  await cell(6, 3).click();

  const rocks = [1, 2, 4, 5].map((x) => ({ x, y: 1 }));
  const chosen = { level: 2, cols: 8, rows: 6, heading: "down", rocks };
  expect(await player.state()).toMatchObject(chosen);
  const [script, frame, link] = await Promise.all(
    ["#script", "#iframe", "#link"].map((id) => page.locator(id).inputValue()),
  );
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByText("Download tanchi.js").click(),
  ]);
  expect(download.suggestedFilename()).toBe("tanchi.js");
  expect(readFileSync(await download.path()).equals(readFileSync("dist/tanchi.js"))).toBe(true);

  for (const address of [site.add(script), link]) {
    expect(await (await open(address)).state()).toMatchObject(chosen);
  }
  await page.goto(site.add(frame));
  const framed = await new Player(
    page,
    page.frameLocator("iframe").locator("tanchi-snake"),
  ).ready();
  expect(await framed.state()).toMatchObject(chosen);
});

test("a map can be pasted, typed text stays text, and Copy copies", async ({
  page,
  context,
  open,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const player = await open("embed.html");
  await page.getByLabel("Draw a map").check();
  await page.getByLabel("The map as text").fill("。。》。。\n。＃＃。。\n。。。。。\n。。。。。");
  await page.getByLabel("Address of tanchi.js").fill('"><b>');
  expect(await player.state()).toMatchObject({ cols: 5, rows: 4 });
  await page.getByRole("button", { name: "Copy" }).first().click();
  await expect(page.getByText("Copied")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
    '<script src="&quot;&gt;&lt;b&gt;" defer></script>\n<tanchi-snake mode="classic" map="..&gt;../.xx../...../...../"></tanchi-snake>',
  );
});

for (const [lang, colorScheme] of [
  ["en", "light"],
  ["zh", "dark"],
]) {
  test(`axe-core finds no violation in ${lang}`, async ({ page, site }) => {
    await page.emulateMedia({ colorScheme });
    await page.goto(`${site.url}/embed.html?lang=${lang}`);
    await page.getByRole("switch").last().check();
    await page.evaluate(axe.source);
    expect(await page.evaluate(async () => (await window.axe.run()).violations)).toEqual([]);
  });
}
