// A control that has just appeared does not take a press that was meant for another.
import { Player } from "../../support/player.js";
import { Studio } from "../../support/studio.js";
import { expect, test } from "../../support/test.js";
import { centreOf, PHONE } from "../../support/touch.js";
import { win } from "../../support/wins.js";

test("a double click on Take over takes over, and no more", async ({ open }) => {
  const player = await open("?autopilot&seed=3");
  await player.pass(3000);
  const { steps } = await player.state();
  await player.button("Take over").dblclick();
  expect(await player.state()).toMatchObject({ steps, seed: 3, boost: false });
  await expect(player.button("Take over")).toHaveCount(0);
  await expect(player.element.getByRole("dialog")).toHaveCount(0);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a tap meant for the pad does not work the result that is fading in", async ({ open }) => {
    const player = await win(open, { mode: "journey", stage: 1 }, "");
    const card = player.element.locator(".card");
    // The test's clock does not move the fade, so it is played again and held half way.
    const fade = await card.evaluateHandle((one) => {
      one.style.animation = "none";
      one.getAnimations();
      one.style.animation = "";
      const [animation] = one.getAnimations();
      const { delay, duration } = animation.effect.getTiming();
      animation.pause();
      return Object.assign(animation, { currentTime: delay + duration / 2 });
    });
    await player.pass(600);
    await player.button("Next stage").tap({ force: true });
    expect(await player.state()).toMatchObject({ stage: 1, phase: "won" });
    await fade.evaluate((animation) => animation.finish());
    await player.pass(500);
    await player.button("Next stage").tap();
    await expect.poll(() => player.state()).toMatchObject({ stage: 2 });
  });

  test("a double tap on Next round starts it, and no more", async ({ page, open }) => {
    const player = await open("?mode=duel&seed=1&level=9&cols=10&rows=10");
    await player.call("start");
    while (!(await player.button("Next round").count())) await player.pass(500);
    await player.pass(1000);
    await player.button("Next round").tap({ trial: true });
    const { x, y } = await centreOf(player.button("Next round"));
    for (const _ of [1, 2]) await page.touchscreen.tap(x, y);
    await player.pass(1850);
    expect(await player.state()).toMatchObject({ phase: "running", stage: 2 });
    await expect(player.element.getByRole("dialog")).toHaveCount(0);
  });

  test("a double tap on a level in the maker's list paints nothing", async ({ page, site }) => {
    await Player.stopClock(page);
    await page.setViewportSize({ width: 390, height: 844 });
    const map = ["..>.....", ...Array(7).fill("........")];
    const maker = await Studio.open(page, site, `maker.html#map=${map.join("/")}`);
    await maker.button("Levels").tap();
    const level = page.locator(".levels button").first();
    await page.clock.runFor(500);
    const { x, y } = await centreOf(level);
    for (const _ of [1, 2]) await page.touchscreen.tap(x, y);
    expect(await maker.rows()).toEqual(map);
    await page.clock.runFor(500);
    await page.touchscreen.tap(x, y);
    await expect.poll(() => maker.rows()).not.toEqual(map);
  });
});
