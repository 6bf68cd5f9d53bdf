import { expect, test } from "./support/test.js";
import { centreOf, finger, PHONE } from "./support/touch.js";

test.beforeEach(({ page }) =>
  page.addInitScript(() => {
    Object.assign(window, { contexts: [], notes: [] });
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        window.contexts.push(this);
      }
    };
    window.OscillatorNode = class extends OscillatorNode {
      constructor(context, options) {
        super(context, options);
        window.notes.push(options);
      }
    };
  }),
);

const states = (page) => page.evaluate(() => window.contexts.map(({ state }) => state));
const takeNotes = (page) => page.evaluate(() => window.notes.splice(0));

test("nothing sounds before the player acts, even if a script plays", async ({ page, open }) => {
  const player = await open("?cols=6");
  await player.call("start");
  await player.pass(2000);
  expect(await player.phase()).toBe("over");
  expect(await states(page)).toEqual([]);
});

test("the context wakes and sleeps with the game, and there is no music unasked", async ({
  page,
  open,
}) => {
  const player = await open("?seed=3");
  await player.press("Enter");
  await expect.poll(() => states(page)).toEqual(["running"]);
  await player.step();
  expect(await takeNotes(page)).toEqual([]);
  await player.press("KeyP");
  await expect.poll(() => states(page)).toEqual(["suspended"]);
  await player.crash();
  expect(await takeNotes(page)).toHaveLength(2);
  await expect.poll(() => states(page)).toEqual(["suspended"]);
});

test("the pitch climbs with a streak, and an old phone beeps", async ({ page, open }) => {
  for (const [look, wave] of [
    ["garden", "triangle"],
    ["lcd", "square"],
  ]) {
    const player = await open(`?seed=3&look=${look}`);
    await player.call("reset");
    const notes = [];
    while (notes.length < 3) notes.push((await player.eat().then(() => takeNotes(page)))[0]);
    const [first, second, third] = notes.map(({ frequency }) => frequency);
    expect(first < second && second < third).toBe(true);
    expect(notes.map(({ type }) => type)).toEqual([wave, wave, wave]);
  }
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
  await expect.poll(() => states(page)).toEqual(["suspended"]);
  await player.eat();
  expect(await takeNotes(page)).toEqual([]);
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
    await expect.poll(() => states(page)).toEqual(["running"]);
    expect(await page.evaluate(() => window.refusals)).toBeGreaterThan(0);
  });
});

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

for (const [breakage, install] of Object.entries(BREAKAGES)) {
  test(`the game plays when ${breakage}`, async ({ page, open }) => {
    await page.addInitScript(install);
    const player = await open("?seed=3");
    expect((await player.eat(2)).score).toBe(20);
  });
}
