import { stops, storeProgress } from "../../support/stages.js";
import { expect, test } from "../../support/test.js";

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test("the map opens at the stage to play, and a stuck player can skip it", async ({
    page,
    open,
  }) => {
    await open();
    const passed = Array.from({ length: 32 }, (_, index) => [`stage:${index + 1}`, { stars: 1 }]);
    await storeProgress(page, Object.fromEntries(passed));
    const player = await open("?mode=journey");
    await player.viaMenu(/^Journey/);
    await expect(player.element.locator("[aria-current=step]")).toBeInViewport({ ratio: 1 });
    await player.button("Skip").tap();
    await player.viaMenu(/^Journey/);
    expect((await stops(player)).slice(-2)).toEqual(["33: Skipped", "34: 0 stars"]);
    await expect(player.button("Stage 2 · In and out 1 star")).toBeEnabled();
    await expect(player.button("Stage 35 · Moon mushrooms · Not reached yet")).toBeDisabled();
  });
});
