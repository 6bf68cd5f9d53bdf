import { clear, stops, storeProgress } from "../../support/stages.js";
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
    await expect(player.button("Stage 2 · The big apple 1 star")).toBeEnabled();
    await expect(player.button("Stage 35 · Moon mushroom · Not reached yet")).toBeDisabled();
  });

  test("a boss is raced across a reload, and the story goes on on the map", async ({ open }) => {
    let player = await open("?mode=journey&stage=8");
    await expect(player.element.locator(".status")).toContainText("First to 15");
    await player.board.tap();
    const halfway = await clear(player, 100);
    const figures = await player.element.locator(".for-a-star").allTextContents();
    await player.call("pause");

    player = await open("?mode=journey&stage=8");
    expect((await player.state()).snakes).toEqual(halfway.snakes);
    expect(await player.element.locator(".for-a-star").allTextContents()).toEqual(figures);
    await player.board.focus();
    await clear(player);
    await player.pass(1000);
    const card = player.element.locator(".card");
    await expect(card.locator("h2")).toContainText("Baron Gobble is beaten!");
    await expect(card.getByRole("img", { name: "3 stars" })).toBeVisible();
    await player.button("Travel on").tap();
    await expect(player.element.getByText(/^The gulls saw a shadow/)).toBeInViewport();
  });

  test("the last boss leads to the ending, which the map then keeps", async ({ open }) => {
    const player = await open("?mode=journey&stage=40");
    await player.board.tap();
    expect((await clear(player)).phase).toBe("won");
    await player.pass(1000);
    await player.button("The ending").tap();
    const lastWords = player.element.getByText(/^The Sky Dog coughs up the moon/);
    await expect(lastWords).toBeVisible();
    await player.press("Escape");
    await player.viaMenu(/^Journey/, "The ending");
    await expect(lastWords).toBeVisible();
  });
});
