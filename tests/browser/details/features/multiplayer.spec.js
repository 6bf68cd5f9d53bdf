import { COUNT_IN_MS, expectRematch, FRIENDS, headings, playDuel } from "../../support/duel.js";
import { expect, test } from "../../support/test.js";
import { centreOf, SWIPES, twoFingers } from "../../support/touch.js";

test.describe("on a phone", () => {
  const viewport = { width: 390, height: 844 };

  test.use({ hasTouch: true, isMobile: true, viewport });

  for (const size of [viewport, { width: 844, height: 390 }]) {
    test(`two face each other and swipe at once, at ${size.width} px`, async ({ open, page }) => {
      await page.setViewportSize(size);
      const player = await open(FRIENDS);
      const swipe = await twoFingers(page);
      const halves = () =>
        Promise.all([".near", ".far"].map((zone) => centreOf(player.element.locator(zone))));
      const goOn = () => player.element.locator(".card .primary").tap();
      await playDuel(player, {
        goOn,
        turnBoth: async (way) => swipe(await halves(), [SWIPES[way], SWIPES[way]]),
      });
      await goOn();
      await expectRematch(player);
      await swipe(await halves(), [SWIPES.up, SWIPES.down]);
      expect(headings(await player.step())).toEqual(["up", "down"]);
    });
  }

  for (const height of [844, 664]) {
    test(`Play behind the Battle door starts a chosen arena at 390 × ${height}, and its cells are legible`, async ({
      open,
      page,
    }) => {
      await page.setViewportSize({ width: 390, height });
      const player = await open("");
      await player.viaMenu(/^Battle/, /^Arena/, "Play");
      await player.pass(COUNT_IN_MS);
      const state = await player.state();
      expect(state).toMatchObject({
        mode: "arena",
        phase: "running",
        players: 1,
        rivals: 5,
        seconds: 120,
      });
      const { width } = await player.board.boundingBox();
      const frame = 0.04 * Math.max(state.cols, state.rows);
      expect(Math.floor(width / (state.cols + frame))).toBeGreaterThanOrEqual(14);
      expect(state.rows > state.cols).toBe(height === 844);
    });
  }
});
