import { CODE, END, fixture } from "../../../support/fixtures.js";
import { score } from "../../support/storage.js";
import { expect, test } from "../../support/test.js";

test("the attribute wins over the options", async ({ embed }) => {
  const player = await embed(
    `<tanchi-snake mode="rush" level="99" replay=" ${CODE}. "></tanchi-snake>`,
  );
  expect(await player.state()).toMatchObject({ mode: "classic", seed: END.seed });
  await player.element.evaluate((game) => game.setAttribute("mode", "pong"));
  await player.element.getByTitle("Modes").click();
  await player.button("Play").click();
  expect(await player.state()).toMatchObject({ mode: "classic", phase: "ready" });
});

test("a bad code names its cause, and leaves the game as it was", async ({ page, open }) => {
  const player = await open("?seed=3");
  const before = await player.eat();
  await page.evaluate((code) => location.assign(`#replay=${code}`), CODE.slice(0, -2));
  await expect(player.element.getByRole("alert")).toContainText("cut short or altered");
  await player.button("Back to the game").click();
  expect(await player.state()).toEqual({ ...before, phase: "paused" });
});

test("a result opens its replay, and the top five a race against it", async ({ open }) => {
  const player = await open("?seed=3");
  await score(player, 1);
  await player.button("Replay").click();
  await expect(player.element.locator(".status")).toContainText("Your replay · Score 10");
  await player.button("Top five").click();
  await player.element.locator(".scores").getByTitle("Race it").click();
  expect((await player.eat(2)).score).toBe(20);
});

test("Replay plays it", async ({ open }) => {
  const player = await open("?seed=3");
  await score(player, 1);
  await player.button("Replay").click();
  expect(await player.step()).toMatchObject({ phase: "running", steps: 1 });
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

test("a link to a game with twists can be watched, sought and raced", async ({ open }) => {
  const { code, state } = JSON.parse(fixture("codes-2.json")).find(
    ({ state }) => state.twists.length > 1,
  );
  const player = await open(`#replay=${code}`);
  await player.element.getByRole("button", { name: "Watch replay" }).first().click();
  const slider = player.element.getByRole("slider");
  for (const step of [state.steps, 3, state.steps]) await slider.fill(`${step}`);
  const { snakes, items, food, score } = state;
  expect(await player.state()).toMatchObject({ snakes, items, food, score });
  await player.button("Race it").click();
  expect(await player.state()).toMatchObject({ twists: state.twists, seed: state.seed, steps: 0 });
});
