// The time that our own code takes, in the heaviest games and the longest replay.
import type { Page } from "@playwright/test";
import { openGame, type Stage } from "../../tools/lib/stage.ts";
import { circled, flown, Game, LARGE } from "./games.ts";
import { median, percentile } from "./statistics.ts";

const FRAMES = 2400;
const ARENA = "?mode=arena&rivals=7&skill=3&twists=portals,mines,shy&seed=1&autopilot";

export const TIME_FRAMES = `window.times = [];
  window.stamps = [];
  const ask = requestAnimationFrame;
  requestAnimationFrame = (run) => ask((now) => {
    const start = performance.now();
    run(now);
    stamps.push(now);
    times.push(performance.now() - start);
  })`;

/** Shows a replay, paused so many steps before its end. */
export async function openReplay(page: Page, url: string, code: string, stepsLeft: number) {
  await openGame(page, url);
  await page.evaluate(
    (replay) => document.querySelector("tanchi-snake")?.setAttribute("replay", replay),
    code,
  );
  await page.getByRole("button", { name: /^Watch replay/ }).click();
  await page.getByRole("slider").fill(`${Game.load(code).state().steps - stepsLeft}`);
}

export async function frameWork({ url, withPage }: Stage): Promise<string> {
  const slowFrame = (begin: (page: Page) => Promise<void>) =>
    withPage(async (page) => {
      await page.addInitScript(TIME_FRAMES);
      await begin(page);
      await page.waitForFunction(`times.length >= ${FRAMES}`, null, { polling: 1000, timeout: 0 });
      return percentile(await page.evaluate<number[]>("times"), 99).toFixed(1);
    });
  const arena = await slowFrame((page) => openGame(page, url + ARENA));
  const night = await slowFrame(async (page) => {
    await openReplay(page, url, flown({ ...LARGE, twists: ["night"], level: 9 }, 200), 2000);
    await page.evaluate(() => document.querySelector("tanchi-snake")?.start());
  });
  return `${arena} and ${night} ms`;
}

/** Each from the press of the button until the step is painted. */
export function stepBack({ url, withPage }: Stage): Promise<string> {
  return withPage(async (page) => {
    await page.addInitScript(TIME_FRAMES);
    await openReplay(page, url, circled(LARGE, 4090, 1_000_000), 1);
    const button = page.getByRole("button", { name: "One step back" });
    const times = [];
    for (let press = 0; press < 21; press++) {
      const ms = await button.evaluate(async (back: HTMLElement) => {
        const start = performance.now();
        back.click();
        const pressing = performance.now() - start;
        const { times: frames } = window as unknown as { times: number[] };
        const frame = frames.length;
        await new Promise(requestAnimationFrame);
        return pressing + (frames[frame] ?? Number.NaN);
      });
      times.push(ms);
    }
    const steps = await page.evaluate(() => document.querySelector("tanchi-snake")?.state()?.steps);
    if (steps !== 1_000_000 - 22) throw new Error(`The replay is at step ${steps}.`);
    return `${median(times).toFixed(1)} ms`;
  });
}
