// What is not moving costs nothing, and the screen may sleep.
import { TAG, WRAPPING_TAG } from "../../support/site.js";
import { countWork, expect, test } from "../../support/test.js";

test("while nothing moves it asks for no frame and no timer", async ({ page, open }) => {
  const player = await open("?seed=3");
  const work = await countWork(page);
  const expectRest = async () => {
    await player.pass(3000);
    const before = await work();
    await player.pass(10_000);
    expect(await work()).toBe(before);
  };
  await expectRest();
  await player.eat();
  expect(await work()).toBeGreaterThan(10);
  await player.press("KeyP");
  await expectRest();
  await player.crash();
  await expectRest();
});

test("a waiting snake stirs for a few seconds, and then nothing asks for a frame", async ({
  page,
  open,
}) => {
  const player = await open();
  const pictures = new Set();
  for (let look = 0; look < 30; look++)
    pictures.add(await player.pass(100).then(() => player.pixels()));
  expect(pictures.size).toBeGreaterThan(2);
  const work = await countWork(page);
  await player.pass(10_000);
  expect(await work()).toBe(0);
});

test("out of view it does no work", async ({ page, embed }) => {
  const player = await embed(`<div style="height:3000px"></div>${TAG}`);
  const work = await countWork(page);
  await player.call("start");
  await player.pass(5000);
  expect([await work(), (await player.state()).steps]).toEqual([0, 0]);
});

test("the screen stays awake while a game runs, but not for one that plays itself in a post", async ({
  page,
  embed,
}) => {
  await page.addInitScript(() => {
    window.locks = 0;
    navigator.wakeLock.request = async () => {
      window.locks++;
      return { release: () => window.locks-- };
    };
  });
  const locks = () => page.evaluate(() => window.locks);
  const player = await embed(WRAPPING_TAG);
  await player.call("start");
  await expect.poll(locks).toBe(1);
  await player.call("pause");
  await expect.poll(locks).toBe(0);
  const show = await embed("<tanchi-snake autopilot></tanchi-snake>");
  await show.pass(1000);
  expect([await show.phase(), await locks()]).toEqual(["running", 0]);
});
