import { CODE, END } from "../../../support/fixtures.js";
import { post } from "../../support/site.js";
import { expect, test } from "../../support/test.js";

test("a bad code names its cause, and leaves the game as it was", async ({ page, open }) => {
  const player = await open("?seed=3");
  const before = await player.eat();
  await page.evaluate((code) => location.assign(`#replay=${code}`), CODE.slice(0, -2));
  await expect(player.element.getByRole("alert")).toContainText("cut short or altered");
  await player.button("Back to the game").click();
  expect(await player.state()).toEqual({ ...before, phase: "paused" });
});

test("a replay that is dragged to its end shows the result", async ({ page, open }) => {
  const player = await open(`#replay=${CODE}`);
  await player.button(/^Watch replay/).click();
  const { x, y, width, height } = await player.element.getByRole("slider").boundingBox();
  await page.mouse.move(x + 8, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width + 20, y + height / 2, { steps: 5 });
  await page.mouse.up();
  await expect(player.element.locator(".card")).toContainText(`Score${END.score}`);
});

test("after a friend's replay is closed, a reload brings back my own game", async ({
  page,
  open,
  site,
}) => {
  const inPost = site.add(post("<tanchi-snake seed=4></tanchi-snake>"));
  for (const link of [
    `?seed=4#replay=${CODE}`,
    `?seed=5&replay=${CODE}`,
    `${inPost}#tanchi-replay=${CODE}`,
  ]) {
    const player = await open(link);
    await player.button("Close replay").click();
    const mine = await player.eat();
    await page.reload();
    expect(await (await player.ready()).state()).toEqual({ ...mine, phase: "paused" });
  }
});
