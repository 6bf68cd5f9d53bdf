import { audioStates, listenToAudio, takeNotes } from "../support/audio.js";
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
  expect(new Set((await takeNotes(page)).map(({ type }) => type))).toEqual(new Set(["sine"]));
  await player.button("Mute").click();
  await expect(player.board).toBeFocused();
  await expect.poll(() => audioStates(page)).toEqual(["suspended"]);
  await player.eat();
  expect(await takeNotes(page)).toEqual([]);
});
