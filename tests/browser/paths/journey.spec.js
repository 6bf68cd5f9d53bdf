import { clear, stops } from "../support/stages.js";
import { erase } from "../support/storage.js";
import { expect, test } from "../support/test.js";

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test("from an empty store through a stage, a reload, an export and an import", async ({
    page,
    open,
  }) => {
    let player = await open();
    await player.button("Journey").tap();
    await player.aim("Stage 1 · The snail");
    expect(await player.state()).toMatchObject({ mode: "journey", stage: 1, phase: "ready" });
    await player.board.tap();
    const { eaten } = await clear(player);
    await player.pass(600);
    const card = player.element.locator(".card");
    await expect(card.locator("h2")).toContainText("Stage 1 cleared!");
    await expect(card.getByRole("img", { name: "3 stars" })).toBeVisible();
    await player.button("Next stage").tap();
    expect(await player.state()).toMatchObject({ stage: 2, phase: "ready" });

    player = await open();
    expect(await player.state()).toMatchObject({ mode: "journey", stage: 2 });
    const map = async () => {
      await player.viaMenu(/^Journey/);
      const shown = await stops(player);
      await player.button("Close").tap();
      return shown;
    };
    const progress = ["1: 3 stars", "2: 0 stars"];
    expect(await map()).toEqual(progress);

    await player.button("Settings").tap();
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      player.button("Export").tap(),
    ]);
    const buffer = Buffer.concat(await (await download.createReadStream()).toArray());
    await erase(page);
    player = await open();
    expect(await map()).toEqual(["1: 0 stars"]);

    await player.button("Settings").tap();
    const file = { name: "tanchi.json", mimeType: "application/json", buffer };
    await player.element.locator("[type=file]").setInputFiles(file);
    await expect(player.element.locator(".note p")).toHaveText("Imported.");
    await player.button("Close").tap();
    expect(await map()).toEqual(progress);
    await player.viaMenu("Top five", "Achievements");
    await expect(player.element.locator(".sheet .figures")).toContainText(`Games1Eaten${eaten}`);
  });
});
