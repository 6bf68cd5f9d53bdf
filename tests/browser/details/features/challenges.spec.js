import { expect, test } from "../../support/test.js";

test("a label is text, changes without a new game, and says so if it is cut", async ({ embed }) => {
  const player = await embed(
    '<tanchi-snake label="&lt;img src=x onerror=boom()&gt;"></tanchi-snake>',
  );
  const caption = player.element.locator(".caption");
  await expect(caption).toHaveText("<img src=x onerror=boom()>");
  await expect(player.board).toHaveAccessibleName(/^<img src=x/);
  const { seed } = await player.state();
  const relabel = (label) =>
    player.element.evaluate((game, text) => game.setAttribute("label", text), label);
  await relabel("🐍".repeat(80));
  await expect(caption).toHaveText("🐍".repeat(80));
  await relabel("🐍".repeat(81));
  await expect(caption).toHaveText(`${"🐍".repeat(79)}…`);
  await expect(player.element.locator(".status")).toContainText("over 80 characters");
  expect((await player.state()).seed).toBe(seed);
});
