// The main paths in full Chromium, Firefox and WebKit, in real time. No step depends on a key's timing.

import { pathToFileURL } from "node:url";
import jsQR from "jsqr";
import UPNG from "upng-js";
import init, { Game } from "../../../dist/engine.js";
import { GOLDEN, playGolden } from "../../support/fixtures.js";
import { BROWSERS } from "../support/browsers.js";
import { post } from "../support/site.js";
import { replaceLatestSave } from "../support/storage.js";
import { expect, test } from "../support/test.js";
import { nearlyWon, ORCHARD } from "../support/wins.js";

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

for (const [name, start] of Object.entries(BROWSERS)) {
  test(`the open field in ${name}, from its door to its poster`, async ({ site }) => {
    test.skip(!start, `${name} is not installed`);
    const browser = await start();
    const { state, shows, reaches, click } = visitor(browser);
    try {
      await browser.goto(`${site.url}/?lang=en`);
      await reaches({ phase: "ready" });
      await shows(".doors,.status");
      await click(".picker");
      await until(async () => {
        await click(".sheet .door:nth-child(4)");
        await shows(".mode[aria-pressed=true]", /Endless/);
      });
      await until(async () => {
        await click(".bottom .primary");
        await reaches({ mode: "endless", phase: "ready" });
      });
      await shows(".top-ten", /You/);
      await browser.press("Enter");
      await expect.poll(async () => (await state()).steps).toBeGreaterThan(0);
      await browser.press("Enter");
      await reaches({ phase: "paused" });
      const { steps } = await state();
      await browser.goto(`${site.url}/?lang=en`);
      await reaches({ phase: "paused", steps });
      await browser.press("ArrowLeft");
      await until(async () => expect((await state()).phase).toBe("over"));
      await shows(".card h2", /Ran into/);
      await until(async () => {
        await click(".card .row > :last-child");
        await shows(".sheet textarea,.sheet h2", /Share|Endless/);
      });
      const source = () =>
        document
          .querySelector("tanchi-snake")
          .shadowRoot.querySelector(".preview img")
          ?.src.slice(0, 10);
      await expect.poll(() => browser.run(source)).toBe("data:image");
    } finally {
      await browser.close();
    }
  });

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
      for (const part of [
        ".picker",
        ".sheet .door",
        ".bottom button",
        ".twist:nth-child(14)",
        ".bottom .primary",
      ]) {
        await click(part);
      }
      await shows(".rules", /Night/);
      await browser.press("ArrowUp");
      await reaches({ phase: "over", cause: "wall", twists: ["night"] });
      await shows(".card h2", /Ran into the wall/);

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
      const engine = `${site.url}/engine.js`;
      expect(await browser.run(playGolden, { engine, games: GOLDEN })).toMatchObject(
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

test("a browser that falsifies canvases gets its colours and a QR code, and no picture", async ({
  site,
}) => {
  test.skip(!BROWSERS.Firefox, "Firefox is not installed");
  const browser = await BROWSERS.Firefox({ "privacy.resistFingerprinting": true });
  const inGame = (selector) =>
    browser.run(
      (wanted) => !!document.querySelector("tanchi-snake")?.shadowRoot?.querySelector(wanted),
      selector,
    );
  try {
    const colours = "--tanchi-field:#eef3ff;--tanchi-snake:royalblue;--tanchi-food:tomato";
    await browser.goto(site.add(post(`<tanchi-snake style="${colours}"></tanchi-snake>`)));
    const royalBlue = async () => {
      const pixels = UPNG.toRGBA8(UPNG.decode(await browser.screenshot()))[0];
      return new Uint32Array(pixels).filter((pixel) => pixel === 0xffe16941).length;
    };
    await expect.poll(royalBlue).toBeGreaterThan(100);

    await browser.goto(`${site.url}/?challenge=${ORCHARD}`);
    await expect.poll(() => inGame(".game:not(.loading) .status p")).toBe(true);
    await browser.press("Enter");
    await expect.poll(() => inGame(".card.result")).toBe(true);
    await browser.run(() => {
      window.calls = [];
      for (const [{ prototype }, name] of [
        [CanvasRenderingContext2D, "getImageData"],
        [HTMLCanvasElement, "toBlob"],
      ]) {
        const original = prototype[name];
        prototype[name] = function (...given) {
          window.calls.push(name);
          return original.apply(this, given);
        };
      }
    });
    // A click does not count for a moment after the end.
    const reply = () => {
      const { shadowRoot } = document.querySelector("tanchi-snake");
      if (shadowRoot.querySelector(".sharing")) return window.calls;
      return shadowRoot.querySelector(".card .stacked:last-child").click();
    };
    await expect.poll(() => browser.run(reply)).toEqual(["getImageData"]);
    expect(await inGame(".preview :is(img,canvas)")).toBe(false);

    await browser.goto(`${site.url}/embed.html`);
    const qr = () => browser.run(() => document.querySelector(".qr img")?.src);
    await expect.poll(qr).toMatch(/^data:/);
    const image = UPNG.decode(await (await fetch(await qr())).arrayBuffer());
    const pixels = new Uint8ClampedArray(UPNG.toRGBA8(image)[0]);
    expect(jsQR(pixels, image.width, image.height).data).toContain(site.url);
  } finally {
    await browser.close();
  }
});
