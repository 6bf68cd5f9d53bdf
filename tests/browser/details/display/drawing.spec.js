import { GOLDEN } from "../../../support/fixtures.js";
import { expect, setHidden, test } from "../../support/test.js";

/** Runs in a browser: plays a game frame by frame on two canvases, one always wholly repainted. */
async function comparePaintings({ options, keys }) {
  const { default: init, Game } = await import(`${location.origin}/engine.js`);
  await init();
  const [partial, whole] = [0, 1].map(() => ({
    game: new Game(options),
    context: new OffscreenCanvas(330, 310).getContext("2d", { willReadFrequently: true }),
  }));
  let [now, frames, worst] = [0, 0, 0];
  const frame = (ms, displayMs = ms) => {
    now += displayMs;
    const events = partial.game.tick(ms) & whole.game.tick(ms);
    partial.game.draw(partial.context, now);
    // A canvas of another size makes the next frame start from nothing, effects included.
    whole.game.draw(new OffscreenCanvas(1, 1).getContext("2d"), now);
    whole.game.draw(whole.context, now);
    const [a, b] = [partial, whole].map(
      ({ context }) => new Int32Array(context.getImageData(0, 0, 330, 310).data.buffer),
    );
    let wrong = 0;
    // The browser smooths an edge a little differently when it is clipped.
    const differs = (at, shift) =>
      Math.abs(((a[at] >> shift) & 255) - ((b[at] >> shift) & 255)) > 48;
    for (let at = 0; at < a.length; at++) {
      if (a[at] !== b[at] && (differs(at, 0) || differs(at, 8) || differs(at, 16))) wrong++;
    }
    worst = Math.max(worst, wrong);
    frames++;
    return events;
  };
  for (const word of keys.split(" ")) {
    if (!/^\d/.test(word)) for (const { game } of [partial, whole]) game.keypress(word);
    for (let step = 0; step < Number(word) && partial.game.state().phase === "running"; step++) {
      while (!frame(partial.game.state().intervalMs / 2.3));
    }
  }
  for (let rest = 0; rest < 20; rest++) frame(0, 70);
  return { frames, worst, state: partial.game.state() };
}

// Of all that twists draw, only the dark is painted in a new way.
const PAINTED = GOLDEN.filter(({ options: { twists, goal, seconds } }) =>
  twists ? twists.includes("night") : !goal && !seconds,
);

/** The canvas's pixels for each of the display's, and the colours along a row of bare field. */
const inspect = (canvas) => {
  const { data } = canvas.getContext("2d").getImageData(0, canvas.height * 0.9, canvas.width, 1);
  const error = canvas.getBoundingClientRect().width * devicePixelRatio - canvas.width;
  return { isExact: Math.abs(error) < 0.1, colors: new Set(new Uint32Array(data.buffer)).size };
};

for (const [index, golden] of PAINTED.entries()) {
  test(`repainting what changed equals repainting all: ${golden.options.mode} ${index}`, async ({
    page,
    site,
  }) => {
    await page.goto(site.add("<title>No game</title>"));
    const { frames, worst, state } = await page.evaluate(comparePaintings, golden);
    expect(state).toMatchObject(golden.state);
    expect(frames).toBeGreaterThan(state.steps * 2);
    // No frame has more than a few stray pixels; the render crate's tests check the shapes exactly.
    expect(worst).toBeLessThanOrEqual(12);
  });
}

test("it is sharp and seamless at every pixel ratio and size, and through changes", async ({
  page,
  open,
}) => {
  const player = await open("?seed=3&theme=contrast");
  const devtools = await page.context().newCDPSession(page);
  for (const [deviceScaleFactor, width] of [
    [1, 901],
    [1.25, 902],
    [2, 903],
    [3, 377],
    [1.25, 333],
  ]) {
    const metrics = { width, height: 703, deviceScaleFactor, mobile: false };
    await devtools.send("Emulation.setDeviceMetricsOverride", metrics);
    // The frame, and the two shades of the field.
    await expect.poll(() => player.board.evaluate(inspect)).toEqual({ isExact: true, colors: 3 });
    expect(await page.evaluate(() => devicePixelRatio)).toBe(deviceScaleFactor);
  }
});

test("a canvas wiped in the background is repainted on return", async ({ page, open }) => {
  const player = await open("?seed=3");
  await player.press("Enter", "KeyP");
  await player.board.dispatchEvent("contextrestored");
  const picture = await player.pixels();
  const wipe = () => player.board.evaluate((canvas) => canvas.getContext("2d").reset());
  await setHidden(page, true);
  await wipe();
  expect(await player.pixels()).not.toBe(picture);
  await setHidden(page, false);
  expect(await player.pixels()).toBe(picture);
  await wipe();
  await player.board.dispatchEvent("contextrestored");
  expect(await player.pixels()).toBe(picture);
});

test("a key changes the very next frame", async ({ open }) => {
  const player = await open("?mode=matrix&seed=3");
  await player.press("Enter");
  await player.pass(48);
  const before = await player.pixels();
  await player.press("ArrowDown");
  await player.pass(16);
  expect(await player.pixels()).not.toBe(before);
  expect((await player.state()).steps).toBe(0);
});

for (const reducedMotion of ["reduce", "no-preference"]) {
  test(`with motion ${reducedMotion}, a death moves or stays still`, async ({ page, open }) => {
    await page.emulateMedia({ reducedMotion });
    const player = await open("?cols=6");
    await player.crash();
    const pictures = new Set();
    for (let look = 0; look < 6; look++)
      pictures.add(await player.pass(100).then(() => player.pixels()));
    expect(pictures.size > 1).toBe(reducedMotion !== "reduce");
  });
}

test("the canvas is an ordinary one", async ({ open }) => {
  const { board } = await open();
  const attributes = await board.evaluate((canvas) =>
    canvas.getContext("2d").getContextAttributes(),
  );
  expect(attributes.desynchronized).toBe(false);
});

test("the open field is painted alike on an element and in a worker", async ({ page, open }) => {
  await open();
  const [onElement, inWorker] = await page.evaluate(async () => {
    const paint = async (address, canvas) => {
      const { default: init, Game } = await import(address);
      await init();
      const context = Object.assign(canvas, { width: 300, height: 300 }).getContext("2d");
      new Game({ mode: "endless", seed: 1 }).draw(context);
      const { data } = context.getImageData(0, 0, 300, 300);
      // Only pellets, which are sprites, and a snake's eyes are so red.
      return data.filter((value, at) => at % 4 === 0 && value > 200).length;
    };
    const address = `${location.origin}/engine.js`;
    const source = `(${paint})("${address}", new OffscreenCanvas(1, 1)).then(postMessage)`;
    const worker = new Worker(URL.createObjectURL(new Blob([source], { type: "text/javascript" })));
    const answer = new Promise((resolve) => worker.addEventListener("message", resolve));
    return [await paint(address, document.createElement("canvas")), (await answer).data];
  });
  expect(onElement).toBeGreaterThan(300);
  expect(inWorker).toBe(onElement);
});
