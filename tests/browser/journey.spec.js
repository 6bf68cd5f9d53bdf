import { clear, storeProgress } from "./support/stages.js";
import { erase } from "./support/storage.js";
import { expect, test } from "./support/test.js";

/** The open stages, each by its number and what it has. */
const stops = (player) =>
  player.element
    .locator(".stop:enabled")
    .evaluateAll((all) =>
      all.map(({ firstElementChild: number, lastElementChild: rank }) =>
        [number.textContent, rank.ariaLabel ?? rank.textContent].join(": "),
      ),
    );

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test("from an empty store through three stages, a reload, an export and an import", async ({
    page,
    open,
  }) => {
    test.slow();
    let player = await open();
    await player.button("Journey").tap();
    for (const stage of [1, 2, 3]) {
      expect(await player.state()).toMatchObject({ mode: "journey", stage, phase: "ready" });
      await player.board.tap();
      await clear(player);
      await player.pass(600);
      await expect(player.element.locator(".card h2")).toContainText(`Stage ${stage} cleared!`);
      await expect(
        player.element.locator(".card").getByRole("img", { name: "3 stars" }),
      ).toBeVisible();
      if (stage < 3) await player.button("Next stage").tap();
    }

    player = await open();
    expect(await player.state()).toMatchObject({ mode: "journey", stage: 4 });
    const map = async () => {
      await player.element.locator(".picker").tap();
      const shown = await stops(player);
      await player.button("Close").tap();
      return shown;
    };
    const progress = [1, 2, 3].map((stage) => `${stage}: 3 stars`).concat("4: 0 stars");
    expect(await map()).toEqual(progress);

    await player.button("Settings").tap();
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      player.button("Export").tap(),
    ]);
    const buffer = Buffer.concat(await (await download.createReadStream()).toArray());
    await erase(page);
    player = await open();
    await player.button("Journey").tap();
    expect(await map()).toEqual(["1: 0 stars"]);

    await player.button("Settings").tap();
    const file = { name: "tanchi.json", mimeType: "application/json", buffer };
    await player.element.locator("[type=file]").setInputFiles(file);
    await expect(player.element.locator(".note p")).toHaveText("Imported.");
    await player.button("Close").tap();
    expect(await map()).toEqual(progress);
    await player.button("Top five").tap();
    await player.button("Record").tap();
    await expect(player.element.locator(".sheet .figures")).toContainText("Games3Foods53");
  });

  test("the map opens at the stage to play, and a stuck player can skip it", async ({
    page,
    open,
  }) => {
    await open();
    const passed = Array.from({ length: 32 }, (_, index) => [`stage:${index + 1}`, { stars: 1 }]);
    await storeProgress(page, Object.fromEntries(passed));
    const player = await open("?mode=journey");
    await player.element.locator(".picker").tap();
    await expect(player.element.locator("[aria-current=step]")).toBeInViewport({ ratio: 1 });
    await player.button("Skip").tap();
    await player.element.locator(".picker").tap();
    expect((await stops(player)).slice(-2)).toEqual(["33: Skipped", "34: 0 stars"]);
    await expect(player.button("Stage 2 · In and out 1 star")).toBeEnabled();
    await expect(player.button("Stage 35 · Moon mushrooms · Not reached yet")).toBeDisabled();
  });
});

test("a retry is one press, by key or by button, and a lost stage can be skipped", async ({
  open,
}) => {
  const player = await open("?mode=journey&stage=5");
  await player.finish();
  await player.button("Try again").click();
  expect(await player.state()).toMatchObject({ stage: 5, phase: "running", steps: 0 });
  await player.finish();
  await player.press("Enter");
  expect(await player.state()).toMatchObject({ stage: 5, phase: "ready" });
  await player.finish();
  await player.button("Skip").click();
  await player.press("ArrowUp");
  expect(await player.state()).toMatchObject({ stage: 6, phase: "running" });
  await player.element.locator(".picker").click();
  await player.element.locator(".sheet").getByRole("button", { name: "Skip", exact: true }).click();
  expect(await player.state()).toMatchObject({ stage: 7, phase: "ready" });
});

test("the front door leads to today's quest, and its calendar to past days only", async ({
  open,
}) => {
  const player = await open();
  await player.element.getByRole("button", { name: /Today’s quest/ }).click();
  expect(await player.state()).toMatchObject({ mode: "quest", date: "2027-03-01" });
  await clear(player);
  await player.pass(600);
  await expect(player.element.locator(".card")).toContainText(/Gold.*Quest complete!/s);
  await player.button("Calendar").click();
  const days = player.element.locator(".day:enabled");
  await expect(days).toHaveAccessibleName(/^2027-03-01 · .* · Gold · Played on the day$/);
  await player.button("Next month").click({ force: true });
  await player.button("Previous month").click();
  await expect(days).toHaveCount(28);
  await days.nth(13).click();
  expect(await player.state()).toMatchObject({ mode: "quest", date: "2027-02-14" });

  await player.button("Settings").click();
  await expect(player.element.getByLabel("Porcelain")).toBeVisible();
  await expect(player.element.getByLabel("Aurora")).toHaveCount(0);
});

test("a stage or a date that does not exist gets a message that says what is allowed", async ({
  open,
}) => {
  for (const [query, words] of [
    ["mode=journey&stage=41", "“stage” cannot be “41”. It must be a whole number from 1 to 40."],
    ["mode=quest&date=2027-02-30", "“date” cannot be “2027-02-30”."],
    ["map=..>./.a../..../....", "at row 2, column 2: each of the portals"],
  ]) {
    await expect((await open(`?${query}`)).element.getByRole("alert")).toContainText(words);
  }
});
