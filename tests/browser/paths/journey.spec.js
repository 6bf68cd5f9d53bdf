import { clear, stops } from "../support/stages.js";
import { erase } from "../support/storage.js";
import { expect, test } from "../support/test.js";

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
});
