// The size of the wasm's memory, which can only grow.
import type { Page } from "@playwright/test";
import { openGame, type Stage } from "../../tools/lib/stage.ts";

const GAMES = [
  ..."classic digits sprint blocks frogs rush maze matrix daily quest duel arena"
    .split(" ")
    .map((mode) => `mode=${mode}`),
  "mode=journey stage=24",
  "mode=journey stage=40",
  "mode=arena rivals=7 twists=portals,mines",
  "cols=64 rows=64 twists=night,crates,mirror",
  "twists=ice,keys,poison goal=20",
];

/** Games must be freed by the element, not left to the garbage collector. */
export const SPY = `delete window.FinalizationRegistry;
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (...parameters) => {
    const result = await instantiate(...parameters);
    window.memory = result.instance.exports.memory;
    return result;
  }`;

/** Frames of 100 ms, which come only when asked for and do not wait for a display. */
export const QUICK_FRAMES = `const due = new Map();
  let [count, now] = [0, 0];
  requestAnimationFrame = (run) => (due.set(++count, run), count);
  cancelAnimationFrame = (id) => due.delete(id);
  window.passFrames = (frames) => {
    while (frames--) {
      now += 100;
      for (const [id, run] of [...due]) if (due.delete(id)) run(now);
    }
  }`;

export const megabytes = async (page: Page) =>
  ((await page.evaluate<number>("memory.buffer.byteLength")) / 1e6).toFixed(1);

/** Ten elements at a time, each of which nobody steers. A game ends by itself, or after five seconds. */
async function playGames(page: Page, first: number, count: number): Promise<void> {
  for (let played = first; played < first + count; played += 10) {
    await addElements(page, played, 10);
    await page.evaluate("passFrames(50)");
    await page.evaluate(() => document.body.replaceChildren());
  }
}

function addElements(page: Page, first: number, count: number): Promise<void> {
  const tags = Array.from({ length: count }, (_, index) => {
    const options = GAMES[(first + index) % GAMES.length];
    // An id of its own, so that it takes up no earlier element's saved game.
    return `<tanchi-snake id="game-${first + index}" ${options} style="position:fixed;top:0;width:300px"></tanchi-snake>`;
  });
  return page.evaluate(async (html) => {
    document.body.innerHTML = html;
    for (const game of document.querySelectorAll("tanchi-snake")) await game.ready;
    await new Promise((seen) => new IntersectionObserver(seen).observe(document.body));
    for (const game of document.querySelectorAll("tanchi-snake")) game.start();
  }, tags.join(""));
}

export function memory({ post, withPage }: Stage): Promise<string> {
  return withPage(async (page) => {
    await page.addInitScript(SPY);
    await page.addInitScript(QUICK_FRAMES);
    await openGame(page, post);
    await playGames(page, 0, 200);
    const early = await megabytes(page);
    await playGames(page, 200, 800);
    const late = await megabytes(page);
    await addElements(page, 1000, 50);
    await page.evaluate("passFrames(5)");
    return `${early} MB after 200 games, ${late} after 1,000; ${await megabytes(page)} with 50 elements`;
  });
}
