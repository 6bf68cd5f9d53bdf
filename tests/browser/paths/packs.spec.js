// Puzzles in the maker, and packs from the maker to a reader.

import { anotherProfile } from "../support/profiles.js";
import { runOut, Studio } from "../support/studio.js";
import { expect, test } from "../support/test.js";
import { finger } from "../support/touch.js";

const PHONE = { hasTouch: true, isMobile: true, viewport: { width: 390, height: 844 } };

test.use(PHONE);

test("a puzzle is drawn and checked, put in a pack, sent, and finished across a reload", async ({
  page,
  open: _,
  site,
  browser,
}) => {
  const maker = await Studio.open(page, site);
  const [thumb, verdict] = [await finger(page), page.locator(".drawing .verdict")];
  const touch = async (first, ...others) => {
    let at = await maker.centre(first);
    await thumb.down(at);
    for (const cell of others) {
      const next = await maker.centre(cell);
      await thumb.move(next.x - at.x, next.y - at.y);
      at = next;
    }
    await thumb.up();
  };
  const tap = async (...names) => {
    for (const name of names) {
      await page.clock.runFor(500);
      await maker.button(name).tap();
    }
  };

  await tap("Levels", "New puzzle");
  await page.getByLabel("The level’s title").fill("Step up");
  await expect(verdict).toContainText(/Can be solved in \d+ moves/);
  await tap("Clear");
  await expect(verdict).toContainText("Cannot be solved");
  await tap("Snake");
  await touch([1, 1], [1, 2], [2, 2]);
  await expect(verdict).toContainText("Not playable yet at row 3, column 3");
  expect(await maker.flaws()).toEqual([[2, 2]]);
  await touch([1, 3], [1, 4], [2, 4]);
  await touch([3, 4]);
  await tap("Spikes");
  await touch([4, 5]);
  await tap("Food");
  await touch([4, 4]);
  await tap("Exit");
  await touch([5, 3]);
  expect((await maker.rows()).slice(3, 6)).toEqual([".v...e...", ".>>hf....", ".xxxs...."]);
  await expect(verdict).toContainText("Can be solved in 3 moves");

  await tap("Levels");
  await maker.paste("?label=Snack&map=..>.f./....../....../......&goal=1&seed=1");
  await tap("Levels", "New pack");
  await page.getByLabel("The pack’s title").fill("<b>Two</b> 关");
  await tap("Add Snack", "Add Step up", "Move Step up up", "Message");
  await page.getByLabel("Closing message", { exact: true }).fill("<i>Thanks</i>\n再见");
  await tap("Share");
  await expect(page.getByAltText("QR code of the link")).toBeVisible();
  const link = await maker.written("link");

  const errors = [];
  const visit = await anotherProfile(browser, errors, PHONE);
  let reader = await visit(link);
  const caption = reader.element.locator(".caption");
  await expect(caption).toHaveText("<b>Two</b> 关1 of 2 · Step up");
  await reader.button("Right").tap();
  await reader.pass(1000);

  reader = await visit(link);
  expect(await reader.state()).toMatchObject({ mode: "puzzle", steps: 1 });
  for (const way of ["Right", "Up"]) await reader.button(way).tap();
  await reader.pass(3000);
  await reader.button("Next").tap();
  await expect(caption).toContainText("2 of 2 · Snack");

  reader = await visit(link);
  await expect(caption).toContainText("2 of 2 · Snack");
  await reader.board.tap();
  expect((await runOut(reader)).phase).toBe("won");
  await reader.button("Finish").tap();
  const ending = reader.element.getByRole("dialog");
  await expect(ending).toContainText("<i>Thanks</i>\n再见");
  await expect(ending.getByRole("button", { name: /Done$/ })).toHaveCount(2);
  expect(errors).toEqual([]);
});
