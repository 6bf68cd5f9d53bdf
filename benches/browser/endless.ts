// The open field: its step, its frames on a phone, its memory, and the ways in which it could be painted.
import type { Page } from "@playwright/test";
import { output } from "../../tools/lib/shell.ts";
import { openGame, type Stage } from "../../tools/lib/stage.ts";
import { TIME_FRAMES } from "./frame-work.ts";
import { Game } from "./games.ts";
import { megabytes, QUICK_FRAMES, SPY } from "./memory.ts";
import { median, percentile } from "./statistics.ts";

export const PHONE = {
  viewport: { width: 390, height: 844 },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
};

const STEPS = 30;
const FRAMES = 2400;

/** The code of a field with the player and forty rivals of these lengths, so far apart. */
const crowd = (own: number, rival: number, spacing: number) =>
  `${output(`cargo run --locked --quiet --package tanchi-endless --example crowd -- ${own} ${rival} ${spacing}`)}`.trim();

const segmentsIn = (game: InstanceType<typeof Game>) =>
  game.state().snakes.reduce((sum, { cause, cells }) => sum + (cause ? 0 : cells.length), 0);

function stepMs(length: number): number {
  const code = crowd(length, length, 10);
  const times = Array.from({ length: 41 }, () => {
    const game = Game.load(code);
    game.setAutopilot(true);
    game.keypress("Enter");
    const start = performance.now();
    for (let step = 0; step < STEPS; step++) game.step();
    const [ms, segments] = [(performance.now() - start) / STEPS, segmentsIn(game)];
    game.free();
    if (segments < 41 * length * 0.95) throw new Error(`Only ${segments} segments are left.`);
    return ms;
  });
  return median(times);
}

export function fieldStep(): string {
  const [usual, tenfold] = [stepMs(122), stepMs(1220)];
  return `${usual.toFixed(2)} ms; ${(tenfold / usual).toFixed(1)} ×`;
}

/** A thumb goes slowly round, and whenever the snake has died or shrunk the game is loaded again. */
async function playOn(page: Page, begin: () => Promise<void>, leastLength: number) {
  const devtools = await page.context().newCDPSession(page);
  const touch = (type: "touchStart" | "touchMove" | "touchEnd", angle: number) =>
    devtools.send("Input.dispatchTouchEvent", {
      type,
      touchPoints:
        type === "touchEnd"
          ? []
          : [{ x: 280 + 40 * Math.cos(angle), y: 680 + 40 * Math.sin(angle) }],
    });
  const [times, gaps] = [[] as number[], [] as number[]];
  while (times.length < FRAMES) {
    await begin();
    await page.evaluate(`document.querySelector("tanchi-snake").start();
      addEventListener("snake-change", ({ detail }) => (window.length_ = detail.phase === "running" && detail.score));
      window.length_ = Infinity; times.length = stamps.length = 0`);
    await touch("touchStart", 0);
    const lasts = `length_ >= ${leastLength} && times.length < ${FRAMES - times.length}`;
    for (let move = 0; await page.evaluate(lasts); move++) {
      await touch("touchMove", Math.PI / 2 + move * 0.13);
      await page.waitForTimeout(50);
    }
    const [own, stamps] = await page.evaluate<number[][]>("[times, stamps]");
    await touch("touchEnd", 0);
    times.push(...(own ?? []));
    gaps.push(...(stamps ?? []).slice(1).map((ms, at) => ms - (stamps?.[at] ?? 0)));
  }
  const rate = (1000 * gaps.length) / gaps.reduce((sum, gap) => sum + gap);
  return `${rate.toFixed(0)} and ${percentile(times, 99).toFixed(1)} ms`;
}

/** A new game, and then a snake of 1,000 in a crowd. */
export async function fieldFrames({ url, withPage }: Stage): Promise<string> {
  const { replaceLatestSave } = await import("../../tests/browser/support/storage.js" as string);
  const code = crowd(1000, 100, 7);
  const measure = (leastLength: number, prepare?: (page: Page) => Promise<void>) =>
    withPage(async (page) => {
      await page.addInitScript(TIME_FRAMES);
      const open = () => openGame(page, `${url}?mode=endless`);
      const begin = async () => {
        await open();
        await prepare?.(page);
        if (prepare) await open();
      };
      return playOn(page, begin, leastLength);
    }, PHONE);
  const usual = await measure(20);
  const crowded = await measure(1000, async (page) => {
    await page.evaluate(
      `document.querySelector("tanchi-snake").reset(); document.querySelector("tanchi-snake").start()`,
    );
    await page.waitForFunction(`document.querySelector("tanchi-snake").state().steps`);
    await page.evaluate(`document.querySelector("tanchi-snake").pause()`);
    await page.evaluate(replaceLatestSave, code);
  });
  return `${usual}; ${crowded}`;
}

export function fieldMemory({ url, withPage }: Stage): Promise<string> {
  return withPage(
    async (page) => {
      await page.addInitScript(SPY);
      await page.addInitScript(QUICK_FRAMES);
      await page.goto(`${url}blank`);
      await page.setContent(`<script src="${url}tanchi.js"></script>
        <tanchi-snake mode="endless" rivals="40" seconds="3600" seed="1" autopilot></tanchi-snake>`);
      await page.locator(".figures").waitFor();
      const sizes = [];
      for (const minutes of [10, 30, 59]) {
        const ms = `document.querySelector("tanchi-snake").state().elapsedMs`;
        while ((await page.evaluate<number>(ms)) < minutes * 60_000)
          await page.evaluate("passFrames(600)");
        sizes.push(await megabytes(page));
      }
      return `${sizes.join(", ")} MB`;
    },
    { viewport: { width: 240, height: 400 } },
  );
}
