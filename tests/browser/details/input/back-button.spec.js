import { Player } from "../../support/player.js";
import { WRAPPING_TAG } from "../../support/site.js";
import { expect, test } from "../../support/test.js";

test("Back closes a panel, and with none open it leaves", async ({ page, open, site }) => {
  const before = site.add("<title>Before</title>");
  await page.goto(before);
  const player = await open();
  for (const panel of ["Settings", /^Classic Speed/]) {
    await player.button(panel).click();
    await page.evaluate(() => history.back());
    await expect(player.element.getByRole("dialog")).toHaveCount(0);
  }
  await player.button("Settings").click();
  await player.press("Escape");
  await page.waitForFunction(() => history.state.tanchi === "game");
  await page.goBack();
  await expect(page).toHaveURL(before);
});

test("a panel in a post leaves the history alone", async ({ page, embed }) => {
  const player = await embed(WRAPPING_TAG);
  const entries = () => page.evaluate(() => history.length);
  const before = await entries();
  await player.button("Settings").click();
  expect(await entries()).toBe(before);
});

test("in a new tab, a panel that was opened and closed leaves nothing to go back to", async ({
  page,
  site,
}) => {
  await page.goto(site.add('<a href="/" target="_blank">Play</a>'));
  const [tab] = await Promise.all([page.waitForEvent("popup"), page.getByText("Play").click()]);
  const player = await new Player(tab).ready();
  const canGoBack = () => tab.evaluate(() => navigation.canGoBack);
  await player.button("Settings").click();
  expect(await canGoBack()).toBe(true);
  await player.press("Escape");
  await expect.poll(canGoBack).toBe(false);
});
