import { keenPlayer } from "../../support/keen-player.js";
import { scan } from "../support/pictures.js";
import { Player } from "../support/player.js";
import { importFile, stored } from "../support/storage.js";
import { expect, test } from "../support/test.js";

test.use({
  viewport: { width: 390, height: 844 },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
});

test("the QR code on one screen brings a keen player's progress to another browser", async ({
  open,
  browser,
}) => {
  const old = await open();
  const note = await importFile(old, JSON.stringify(keenPlayer({ stageTimes: false })));
  await expect(note).toHaveText("Imported.");
  await old.aim("Move to another device");
  const figures = ["81", "365", "365", "28", "36", "5"];
  await expect(old.element.locator(".sheet dd")).toHaveText(figures);
  const link = scan(await old.element.getByLabel("QR code of the link").screenshot());
  await expect(old.element.getByLabel("Moving link")).toHaveValue(link);

  const page = await browser.newPage();
  await page.goto(link);
  const fresh = await new Player(page).ready();
  await expect(fresh.element.locator(".sheet dd")).toHaveText(figures);
  expect(await stored(page, "stage")).toEqual([]);
  await fresh.button("Add").dblclick();
  await expect(fresh.element.getByText("Imported.")).toBeVisible();
  expect([page.url().includes("#"), (await stored(page, "score")).length]).toEqual([false, 36]);
  await page.reload();
  await expect(fresh.element.locator(".shell")).toHaveClass(/dark/);
  await expect(fresh.element.getByRole("dialog")).toHaveCount(0);
  await page.close();
});
