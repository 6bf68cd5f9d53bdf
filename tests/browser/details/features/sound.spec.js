import { audioStates, listenToAudio, takeNotes } from "../../support/audio.js";
import { expect, test } from "../../support/test.js";
import { centreOf, finger, PHONE } from "../../support/touch.js";

test.beforeEach(({ page }) => listenToAudio(page));

const BREAKAGES = {
  "resume() never settles": () => {
    AudioContext.prototype.resume = () => new Promise(() => {});
  },
  "the context cannot be made": () => {
    window.AudioContext = class {
      constructor() {
        throw new Error("refused");
      }
    };
  },
};

test("nothing sounds before the player acts, even if a script plays", async ({ page, open }) => {
  const player = await open("?cols=6");
  await player.call("start");
  await player.pass(2000);
  expect(await player.phase()).toBe("over");
  expect(await audioStates(page)).toEqual([]);
});

test("the pitch climbs with a streak, and an old phone beeps", async ({ page, open }) => {
  for (const [look, wave] of [
    ["garden", "custom"],
    ["lcd", "square"],
  ]) {
    const player = await open(`?seed=3&look=${look}`);
    await player.call("reset");
    const notes = [];
    while (notes.length < 3) notes.push((await player.eat().then(() => takeNotes(page)))[0]);
    const [first, second, third] = notes.map(({ pitch }) => pitch);
    expect(first < second && second < third).toBe(true);
    expect(notes.map(({ type }) => type)).toEqual([wave, wave, wave]);
  }
});

test("a player with only a gamepad hears the game", async ({ page, open }) => {
  const player = await open("?cols=6");
  await page.evaluate(() => {
    window.pad = { connected: true, mapping: "standard", buttons: [], axes: [0, 0] };
    navigator.getGamepads = () => [window.pad];
    dispatchEvent(new Event("gamepadconnected"));
    window.pad.axes = [1, 0];
  });
  await player.pass(2000);
  expect(await takeNotes(page)).not.toEqual([]);
});

test.describe("on a phone that refuses sound during a swipe", () => {
  test.use(PHONE);

  test("it starts at the first act that is accepted", async ({ page, open }) => {
    await page.addInitScript(() => {
      let touchEnd;
      let isAllowed = false;
      addEventListener("touchend", (event) => (touchEnd = event), true);
      window.refusals = 0;
      window.AudioContext = class extends AudioContext {
        get state() {
          return isAllowed ? super.state : "suspended";
        }
        resume() {
          isAllowed ||= !!touchEnd?.eventPhase;
          return isAllowed ? super.resume() : new Promise(() => window.refusals++);
        }
      };
    });
    const player = await open("?wrap");
    const thumb = await finger(page);
    await thumb.down(await centreOf(player.board));
    await thumb.move(0, -60);
    await thumb.up();
    await expect.poll(() => audioStates(page)).toEqual(["running"]);
    expect(await page.evaluate(() => window.refusals)).toBeGreaterThan(0);
  });
});

for (const [breakage, install] of Object.entries(BREAKAGES)) {
  test(`the game plays when ${breakage}`, async ({ page, open }) => {
    await page.addInitScript(install);
    const player = await open("?seed=3");
    expect((await player.eat(2)).score).toBe(20);
  });
}
