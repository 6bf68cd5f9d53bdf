import { clear } from "../support/stages.js";
import { expect, setHidden, test } from "../support/test.js";

test("the daily board is today's when the player comes back to the tab", async ({ page, open }) => {
  const player = await open("?mode=daily");
  await setHidden(page, true);
  await page.clock.setSystemTime(new Date("2027-03-02T08:00:00"));
  await setHidden(page, false);
  await expect(player.element.locator(".status")).toContainText("2027-03-02");
});

test("the Daily door leads to today's quest, and its calendar to past days only", async ({
  open,
}) => {
  const player = await open();
  await player.button(/^Daily/).click();
  await player.aim("Play");
  expect(await player.state()).toMatchObject({ mode: "quest", date: "2027-03-01" });
  await clear(player);
  await player.pass(600);
  await expect(player.element.locator(".card")).toContainText(/Gold.*You did it!/s);
  await player.button("Past days").click();
  const days = player.element.locator(".day:enabled");
  await expect(days).toHaveAccessibleName(/^2027-03-01 · .* · Gold · Played on the day$/);
  await player.button("Next month").click({ force: true });
  await player.button("Previous month").click();
  await expect(days).toHaveCount(28);
  await days.nth(13).click();
  expect(await player.state()).toMatchObject({ mode: "quest", date: "2027-02-14" });

  await player.viaMenu("Wardrobe");
  await expect(player.element.getByLabel("Porcelain")).toBeVisible();
  await expect(player.element.getByLabel("Aurora")).toHaveCount(0);
  await expect(player.element.getByRole("list", { name: "Skins to win" })).toContainText("Aurora");
});
