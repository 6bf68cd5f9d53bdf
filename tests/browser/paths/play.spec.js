import { en } from "../../../www/core/text/en.ts";
import { CODE } from "../../support/fixtures.js";
import { expect, test } from "../support/test.js";

const paused = (state) => ({ ...state, phase: "paused" });

test("one key starts; then eat, pause, die and play again", async ({ page, open }) => {
  const player = await open("?seed=3");
  await expect(page).toHaveTitle("Tanchi · Snake");
  await player.eat(2);
  await expect(page).toHaveTitle(/^0:0\d · Score 20/);
  await expect(player.element.locator(".header dl")).toHaveText(/Score20Length5Time0:0\d/);

  await player.press("KeyP");
  await expect(page).toHaveTitle(/^Paused/);
  const paused = await player.state();
  await player.pass(5000);
  expect(await player.state()).toEqual(paused);

  await player.press("Space");
  await player.finish();
  const result = /Ran into the wall.*Score20\s*Length 5 · Time 0:0\d/s;
  await expect(player.element.locator(".card")).toHaveText(result);
  await player.press("KeyP", "ArrowUp");
  expect(await player.phase()).toBe("over");
  await player.press("Enter");
  expect(await player.state()).toMatchObject({ phase: "ready", score: 0, seed: 3 });
});

test("the buttons start, pause, boost and renew, and give the keys back", async ({ open }) => {
  const player = await open();
  await player.button("Start").click();
  await player.button("Boost").click();
  await player.press("Space");
  expect(await player.state()).toMatchObject({ phase: "paused", boost: true });
  await player.button("Resume").click();
  await player.button("Pause").click();
  await player.button("New game").click();
  expect(await player.state()).toMatchObject({ phase: "ready", boost: false });
  await player.board.click();
  await player.finish();
  await player.button("Play again").click();
  expect(await player.state()).toMatchObject({ phase: "running", steps: 0 });
});

test("the Classic door sets up its game, and the choices are remembered", async ({ open }) => {
  let player = await open();
  await player.viaMenu(/^Classic/);
  await player.element.getByLabel("8, like a plane").check();
  await player.element.getByLabel(/^Foods/).selectOption("3");
  await player.element.getByLabel("No walls").check();
  await player.element.getByLabel(/^Board/).selectOption("14x20");
  expect(await player.state()).toMatchObject({ level: 8, wrap: true, cols: 14, rows: 20 });
  const layouts = new Set();
  for (const label of en.layouts) {
    await player.element.getByLabel(/^Board/).selectOption({ label });
    layouts.add(JSON.stringify((await player.state()).rocks));
  }
  expect(layouts.size).toBe(10);
  const { rocks } = await player.state();

  player = await open();
  expect(await player.state()).toMatchObject({ level: 8, wrap: true, rocks, food: { length: 3 } });
  await player.viaMenu(/^Retro/, /^Rush/);
  expect((await (await open()).state()).mode).toBe("rush");
  expect(await (await open("?seed=1")).state()).toMatchObject({
    mode: "classic",
    cols: 16,
    wrap: false,
  });
});

test("a reload in the middle comes back to the same game, paused", async ({ open }) => {
  let player = await open("?seed=3");
  await player.eat();
  await player.press("KeyB");
  const before = await player.step();
  player = await open("?seed=3&utm_source=feed");
  expect(await player.state()).toEqual(paused(before));
  await player.press("KeyN");
  expect(await player.state()).toMatchObject({ phase: "ready", seed: 3 });
});

test("the menu offers the unfinished game of each mode, and of a race", async ({ page, open }) => {
  let player = await open();
  const classic = await player.eat(3);
  await player.press("KeyP");
  await player.viaMenu(/^Retro/, /^Rock Garden/, "Play");
  const daily = await player.eat();
  await page.evaluate((code) => location.assign(`#replay=${code}`), CODE);
  await player.button(/^Race it/).click();
  const race = await player.eat(2);

  player = await open();
  for (const [name, state] of [
    [/^Continue Classic Score 30/, classic],
    [/^Continue Rock Garden/, daily],
    [/^Continue the Classic race Score 20/, race],
  ]) {
    await player.viaMenu("Unfinished games", name);
    expect(await player.state()).toEqual(paused(state));
    await expect(player.board).toBeFocused();
  }
  await expect(player.element.locator(".header dl")).toContainText(/Ahead|Behind|Tied/);
});

test("a wrong address shows a message as text, and offers the default game", async ({ open }) => {
  const player = await open("?Mode=<b>x</b>y");
  await expect(player.element.getByRole("alert")).toContainText("“mode” cannot be “<b>x</b>y”");
  expect(await player.state()).toBeNull();
  await player.element.getByRole("button").click();
  await player.press("ArrowUp");
  expect(await player.state()).toMatchObject({ mode: "classic", cols: 16, phase: "running" });
});
