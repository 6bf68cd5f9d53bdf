import { fixture } from "../../../support/fixtures.js";
import { countWork, expect, test } from "../../support/test.js";
import { centreOf, finger, PHONE } from "../../support/touch.js";

test("the attribute plays game after game while in view, until the reader pauses it", async ({
  page,
  embed,
}) => {
  const player = await embed("<tanchi-snake autopilot cols=4 rows=4 level=9></tanchi-snake>");
  await page.evaluate(() => {
    window.wins = 0;
    addEventListener("snake-end", ({ detail }) =>
      Object.assign(window, { wins: window.wins + (detail.phase === "won") }),
    );
  });
  await page.getByLabel("Comment").focus();
  await player.pass(16_000);
  expect(await page.evaluate(() => window.wins)).toBeGreaterThanOrEqual(2);

  await player.call("reset");
  await page.evaluate(() => scrollTo(0, 3000));
  await player.ready();
  const work = await countWork(page);
  await player.pass(5000);
  expect(await work()).toBe(0);
  await page.evaluate(() => scrollTo(0, 0));
  await player.ready();
  await player.step();

  await player.button("Pause").click();
  const paused = await player.state();
  await page.getByLabel("Comment").focus();
  await player.pass(10_000);
  expect(await player.state()).toEqual(paused);
});

test("it passes from stage to stage, and the attribute can be set and removed", async ({
  embed,
}) => {
  const player = await embed("<tanchi-snake mode=maze seed=1></tanchi-snake>");
  await player.element.evaluate((game) => game.setAttribute("autopilot", ""));
  await player.element.getByLabel("Speed").selectOption("32");
  await player.pass(4000);
  expect((await player.state()).stage).toBeGreaterThan(1);
  await player.element.evaluate((game) => game.removeAttribute("autopilot"));
  await expect(player.button("Boost")).toBeVisible();
  expect(await player.phase()).not.toBe("running");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  const [{ code }] = JSON.parse(fixture("codes.json"));

  for (const attribute of ["autopilot", `replay=${code}`]) {
    test(`a swipe over ${attribute.slice(0, 9)} scrolls the blog`, async ({ page, embed }) => {
      const player = await embed(`<tanchi-snake ${attribute}></tanchi-snake>`);
      await player.call("start");
      await (await finger(page)).swipe(await centreOf(player.board), 0, -120);
      await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(40);
      await expect(player.element.getByLabel("Speed")).toBeAttached();
    });
  }
});
