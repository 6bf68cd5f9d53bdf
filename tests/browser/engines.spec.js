// The main paths in each browser engine, in real time. No step depends on a key's timing.

import { pathToFileURL } from "node:url";
import init, { Game } from "../../dist/engine.js";
import { ENGINES } from "./support/engines.js";
import { GOLDEN, playGolden } from "./support/golden.js";
import { post } from "./support/site.js";
import { replaceLatestSave } from "./support/storage.js";
import { expect, test } from "./support/test.js";
import { nearlyWon, ORCHARD } from "./support/wins.js";

/** A seed whose first food lies straight above the head. */
async function easySeed() {
  await init();
  for (let seed = 0; ; seed++) {
    const { food, snake } = new Game({ seed }).state();
    if (food[0].x === snake[0].x && food[0].y < snake[0].y) return seed;
  }
}

/** Runs in a browser. */
function centreOf(selector) {
  const { shadowRoot } = document.querySelector("tanchi-snake");
  for (const animation of shadowRoot.getAnimations()) animation.finish();
  const part = shadowRoot.querySelector(selector);
  part.scrollIntoView({ block: "nearest" });
  const { x, y, width, height } = part.getBoundingClientRect();
  return [x + width / 2, y + height / 2].map(Math.round);
}

function visitor(browser) {
  const state = () => browser.run(() => document.querySelector("tanchi-snake")?.state?.() ?? {});
  const textOf = (selector) =>
    document.querySelector("tanchi-snake").shadowRoot?.querySelector(selector)?.textContent ?? "";
  const shows = (selector, text = /./) =>
    expect.poll(() => browser.run(textOf, selector)).toMatch(text);
  return {
    state,
    shows,
    reaches: (expected) => expect.poll(state, { intervals: [200] }).toMatchObject(expected),
    async click(selector) {
      await shows(selector);
      await browser.click(...(await browser.run(centreOf, selector)));
    },
  };
}

/** Keys and clicks do not count for a moment after an end, so they are tried until they do. */
const until = (attempt) => expect(attempt).toPass({ intervals: [300], timeout: 60_000 });

for (const [name, start] of Object.entries(ENGINES)) {
  test(`twists, a duel, the journey and a challenge in ${name}`, async ({ site }) => {
    test.skip(!start, `${name} is not installed`);
    const browser = await start();
    const { state, shows, reaches, click } = visitor(browser);
    const open = async (query, phase = "ready") => {
      await browser.goto(`${site.url}/?lang=en&${query}`);
      await reaches({ phase });
      await shows(".picker");
    };
    try {
      await open("level=9");
      for (const part of [".picker", ".tab", ".twist:nth-child(14)", ".bottom .primary"]) {
        await click(part);
      }
      await shows(".rules", /Night/);
      await browser.press("ArrowUp");
      await reaches({ phase: "over", cause: "wall", twists: ["night"] });
      await shows(".card h2", /Hit the wall/);

      await open("mode=duel&players=1&skill=3&level=9&cols=10&rows=10&seed=1");
      await click(".card .primary");
      await until(async () => {
        const { phase } = await state();
        if (phase === "ready") await browser.press("ArrowUp");
        expect(phase).toBe("over");
      });
      await shows(".card h2", /wins/);
      expect(await state()).toMatchObject({ winner: 1 });

      const { code, key } = await nearlyWon({ mode: "journey", stage: 1 });
      await open("mode=journey&stage=1");
      await browser.press("Enter");
      await expect.poll(async () => (await state()).eaten).toBeGreaterThan(0);
      await click(".main");
      await reaches({ phase: "paused" });
      await browser.run(replaceLatestSave, code);
      await open("mode=journey&stage=1", "paused");
      await browser.press(key);
      await shows(".card h2", /Stage 1 cleared/);
      await until(async () => {
        await browser.press("Enter");
        expect((await state()).stage).toBe(2);
      });

      await open(`label=Orchard&challenge=${ORCHARD}`);
      await shows(".caption", /Orchard.*3 foods/s);
      await browser.press("Enter");
      await reaches({ phase: "won", eaten: 3 });
      await shows(".card h2", /The race is a draw/);
    } finally {
      await browser.close();
    }
  });

  test(`the main path, the golden games and the maker in ${name}`, async ({ site }) => {
    test.skip(!start, `${name} is not installed`);
    const seed = await easySeed();
    const browser = await start();
    const { state, shows, reaches, click } = visitor(browser);
    const playToTheWall = async (url) => {
      await browser.goto(url);
      await reaches({ phase: "ready" });
      await browser.press("ArrowUp");
      await reaches({ phase: "over", cause: "wall", steps: 9 });
      expect((await state()).score).toBeGreaterThan(0);
    };
    try {
      await playToTheWall(`${site.url}/?seed=${seed}`);
      const [end, code] = [
        await state(),
        await browser.run(() => document.querySelector("tanchi-snake").save()),
      ];
      const colours = await browser.run(() => {
        const canvas = document.querySelector("tanchi-snake").shadowRoot.querySelector("canvas");
        const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
        return new Set(new Uint32Array(data.buffer)).size;
      });
      expect(colours).toBeGreaterThan(20);
      expect(await browser.run(playGolden, GOLDEN)).toMatchObject(
        GOLDEN.map((golden) => golden.state),
      );

      await browser.goto(`${site.url}/?seed=${seed}&wrap`);
      await reaches({ phase: "ready" });
      await browser.press("ArrowUp");
      await expect.poll(async () => (await state()).score).toBeGreaterThan(0);
      // Engines differ in what a click on a button does to focus, and losing it would pause.
      await click(".boost");
      await reaches({ phase: "running", boost: true });
      await browser.goto(`${site.url}/?seed=${seed}&wrap`);
      await reaches({ phase: "paused", heading: "up" });
      expect((await state()).score).toBeGreaterThan(0);

      await browser.goto(`${site.url}/#replay=${code}`);
      await reaches({ phase: "ready", seed });
      await browser.press("Enter");
      await reaches(end);

      await browser.goto(
        site.add(
          post('<tanchi-snake style="width:400px;height:400px" cols=6 rows=6></tanchi-snake>'),
        ),
      );
      await reaches({ phase: "ready" });
      await shows(".hint");
      await browser.click(...(await browser.run(centreOf, "canvas")));
      await reaches({ phase: "over" });

      await playToTheWall(`${pathToFileURL("dist/index.html")}?seed=${seed}`);

      await browser.goto(`${site.url}/maker.html#map=..>../...../...../...../.....`);
      const map = () => browser.run(() => document.querySelector("details textarea")?.value);
      await expect.poll(map).toMatch(/^\.\.>/);
      const middle = await browser.run(() => {
        const { x, y, width, height } = document.querySelector(".view").getBoundingClientRect();
        return [x + width / 2, y + height / 2].map(Math.round);
      });
      await browser.click(...middle);
      await expect.poll(map).toBe("..>..\n.....\n..x..\n.....\n.....");
    } finally {
      await browser.close();
    }
  });
}
