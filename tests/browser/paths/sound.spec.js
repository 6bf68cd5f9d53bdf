import { audioStates, listenToAudio, takeNotes } from "../support/audio.js";
import { holdBack } from "../support/network.js";
import { expect, test } from "../support/test.js";

test.beforeEach(({ page }) => listenToAudio(page));

test("the context wakes and sleeps with the game, and there is no music unasked", async ({
  page,
  open,
}) => {
  const player = await open("?seed=3");
  await player.press("Enter");
  await expect.poll(() => audioStates(page)).toEqual(["running"]);
  await player.step();
  expect(await takeNotes(page)).toEqual([]);
  await player.press("KeyP");
  await expect.poll(() => audioStates(page)).toEqual(["suspended"]);
  await player.crash();
  expect(await takeNotes(page)).toHaveLength(2);
  await expect.poll(() => audioStates(page)).toEqual(["suspended"]);
});

test("music and effects have their own switches, and mute stops both", async ({ page, open }) => {
  const player = await open("?seed=3");
  await player.button("Settings").click();
  await player.element.getByLabel("Music").check();
  await player.element.getByLabel("Sound effects").uncheck();
  await player.press("Escape");
  await player.eat();
  // The tune begins with its bass, and the meal's G is not in its first bars.
  const pitches = (await takeNotes(page)).map(({ pitch }) => pitch);
  expect(pitches[0]).toBe(-12);
  expect(pitches).not.toContain(7);
  await player.button("Mute").click();
  await expect(player.board).toBeFocused();
  await expect.poll(() => audioStates(page)).toEqual(["suspended"]);
  await player.eat();
  expect(await takeNotes(page)).toEqual([]);
});

test("music that was left on plays from the first step of the next visit", async ({
  page,
  open,
  arrive,
}) => {
  const before = await open("?seed=3");
  await before.button("Settings").click();
  await before.element.getByLabel("Music").check();
  const later = await holdBack(page, /rest\.wasm/);
  const player = await (await arrive("?seed=3&wrap")).shown();
  await player.press("Enter");
  await player.step();
  expect((await takeNotes(page))[0].pitch).toBe(-12);
  await later.letThrough();
});
