// The main path in each browser engine, in real time. No step depends on a key's timing.
import { pathToFileURL } from "node:url";
import init, { Game } from "../../dist/engine.js";
import { ENGINES } from "./support/engines.js";
import { GOLDEN, playGolden } from "./support/golden.js";
import { post } from "./support/site.js";
import { expect, test } from "./support/test.js";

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
  const part = document.querySelector("tanchi-snake").shadowRoot.querySelector(selector);
  const { x, y, width, height } = part.getBoundingClientRect();
  return [x + width / 2, y + height / 2].map(Math.round);
}

for (const [name, start] of Object.entries(ENGINES)) {
  test(`the main path, the golden games and the maker in ${name}`, async ({ site }) => {
    test.skip(!start, `${name} is not installed`);
    const seed = await easySeed();
    const browser = await start();
    const state = () => browser.run(() => document.querySelector("tanchi-snake")?.state?.() ?? {});
    const reaches = (expected) => expect.poll(state).toMatchObject(expected);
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
      await browser.click(...(await browser.run(centreOf, ".boost")));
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
