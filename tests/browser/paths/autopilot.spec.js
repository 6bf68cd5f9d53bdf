import { stored } from "../support/storage.js";
import { expect, test } from "../support/test.js";

async function watchItPlay(player) {
  await player.viaMenu(/^Classic/, "Watch");
}

test("the player takes over by steering, and the game stays out of the top five", async ({
  page,
  open,
}) => {
  const player = await open("?seed=3");
  await watchItPlay(player);
  await player.pass(5000);
  const { heading, score } = await player.state();
  expect(score).toBeGreaterThan(0);
  await player.press(heading === "up" || heading === "down" ? "ArrowLeft" : "ArrowUp");
  expect((await player.step()).heading).toMatch(/left|up/);
  expect(await stored(page, "save")).toHaveLength(1);
  expect(await player.finish()).toMatchObject({ phase: "over", assisted: true });
  expect(await stored(page, "score")).toEqual([]);
  await player.press("Enter", "Enter");
  expect((await player.step()).assisted).toBe(false);
});

test("a bot that is set before the script has run plays, and one that throws is stopped", async ({
  embed,
  page,
}) => {
  const early = `<script>document.querySelector("tanchi-snake").bot = ({ steps }) => {
    if (steps === 2) throw new Error("<b>oops</b>");
    return "up";
  }</script>`;
  const player = await embed(
    `<tanchi-snake seed="3"></tanchi-snake>${early}<tanchi-snake autopilot></tanchi-snake>`,
  );
  await page.setViewportSize({ width: 800, height: 1800 });
  await player.call("start");
  await player.pass(1000);
  expect(await player.state()).toMatchObject({
    phase: "paused",
    steps: 2,
    heading: "up",
    assisted: true,
  });
  await expect(player.element.locator(".status")).toContainText("Error: <b>oops</b>");
  const other = page.locator("tanchi-snake").last();
  expect(await other.evaluate((element) => element.state().phase)).toBe("running");
});
