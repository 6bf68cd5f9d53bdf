// What the page costs while it plays, and while it does not.
import type { Page } from "@playwright/test";
import { openGame, type Stage } from "../../tools/lib/stage.ts";
import type { Options } from "../../www/public/engine";
import { slotOf } from "../../www/storage/profile.ts";
import { openReplay } from "./frame-work.ts";
import { Circler, circled, flown, Game } from "./games.ts";
import { median } from "./statistics.ts";

const WARM_UP_MS = 1500;
/** A waiting snake blinks for less than this. */
const SETTLING_MS = 3500;
const SAMPLE_MS = 4000;

/** The least that an animated canvas can cost: one small square changes in each frame. */
const FLOOR_PAGE = `<canvas width="700" height="700"></canvas><script>
  const context = document.querySelector("canvas").getContext("2d");
  let frame = 0;
  (function paint() {
    context.fillStyle = frame++ % 2 ? "#000" : "#fff";
    context.fillRect(0, 0, 8, 8);
    requestAnimationFrame(paint);
  })();
</script>`;

/** Milliseconds of CPU a second, in all of the browser's processes. */
async function cpu(page: Page): Promise<number> {
  const devtools = await page.context().browser()?.newBrowserCDPSession();
  if (!devtools) throw new Error("The page has no browser.");
  const read = async (wait: number) => {
    await page.waitForTimeout(wait);
    const { processInfo } = await devtools.send("SystemInfo.getProcessInfo");
    return {
      at: performance.now(),
      seconds: new Map(processInfo.map(({ id, cpuTime }) => [id, cpuTime])),
    };
  };
  const [before, after] = [await read(WARM_UP_MS), await read(SAMPLE_MS)];
  await devtools.detach();
  const used = [...after.seconds].map(([id, seconds]) => seconds - (before.seconds.get(id) ?? 0));
  return (used.reduce((sum, seconds) => sum + seconds) / (after.at - before.at)) * 1e6;
}

/** Resumes `code` as the page's saved game, and steers it with keys on a timetable. */
async function play(page: Page, url: string, code: string): Promise<void> {
  await page.goto(`${url}blank`);
  const key = `tanchi:save:${slotOf(new URL(url), 0, {})}`;
  await page.evaluate((record) => void Object.assign(localStorage, record), {
    [key]: JSON.stringify({ v: 1, value: { code, at: Date.now() } }),
  });
  await openGame(page, url);
  await page.keyboard.press("KeyQ");
  // A new page's first frames are slow, and the snake would fall behind the timetable.
  await page.waitForTimeout(1000);
  const circler = new Circler(Game.load(code).state());
  const keys = Array.from({ length: 60 }, () => circler.next());
  await page.evaluate((timetable) => {
    const game = document.querySelector("tanchi-snake");
    const interval = game?.state()?.intervalMs ?? 0;
    game?.start();
    timetable.forEach((key, step) => {
      const event = new KeyboardEvent("keydown", { code: key ?? "", bubbles: true });
      if (key)
        setTimeout(
          () => game?.shadowRoot?.activeElement?.dispatchEvent(event),
          (step + 0.5) * interval,
        );
    });
  }, keys);
}

export async function playingCost({ url, withPage }: Stage): Promise<[string, string]> {
  const floor = async (page: Page) => {
    await page.goto(`${url}blank`);
    await page.setContent(FLOOR_PAGE);
    return cpu(page);
  };
  const playing = (foods: number) => async (page: Page) => {
    await play(page, url, circled({}, foods));
    const cost = await cpu(page);
    const phase = await page.evaluate(() => document.querySelector("tanchi-snake")?.state()?.phase);
    if (phase !== "running") throw new Error("The machine is too busy to keep the snake alive.");
    return cost;
  };
  const rounds: number[][] = [];
  for (let round = 0; round < 5; round++) {
    rounds.push([await withPage(floor), await withPage(playing(1)), await withPage(playing(227))]);
  }
  const compare = (which: number, against: number) => {
    const of = (row: number) => median(rounds.map((round) => round[row] ?? 0));
    return `${(of(which) / of(against)).toFixed(2)} × (${of(which).toFixed(0)} against ${of(against).toFixed(0)} ms/s)`;
  };
  return [compare(1, 0), compare(2, 1)];
}

export function restingWork({ url, withPage }: Stage): Promise<string> {
  return withPage(async (page) => {
    await page.addInitScript(`window.work = 0;
      for (const name of ["requestAnimationFrame", "setTimeout", "setInterval"]) {
        const original = window[name];
        window[name] = (...parameters) => (window.work++, original(...parameters));
      }`);
    let work = 0;
    const rest = async () => {
      await page.waitForTimeout(SETTLING_MS);
      await page.evaluate("window.work = 0");
      await page.waitForTimeout(SAMPLE_MS);
      work += await page.evaluate<number>("window.work");
    };
    await openGame(page, url);
    await rest();
    await page.keyboard.press("Enter");
    await page.keyboard.press("KeyP");
    await rest();
    await openGame(page, `${url}?autopilot`);
    await page.addStyleTag({ content: "tanchi-snake { top: 200vh }" });
    await rest();
    return `${work} frames and timers`;
  });
}

export function keyDelay({ url, withPage }: Stage): Promise<string> {
  return withPage(async (page) => {
    // In matrix nothing else changes between steps.
    await openGame(page, `${url}?mode=matrix`);
    const frames = await page.evaluate(async () => {
      const canvas = document.querySelector("tanchi-snake")?.shadowRoot?.querySelector("canvas");
      const counts = [];
      for (const code of ["Enter", "ArrowDown", "ArrowLeft"]) {
        await new Promise((resolve) => setTimeout(resolve, 20));
        const before = canvas?.toDataURL();
        canvas?.dispatchEvent(new KeyboardEvent("keydown", { code, bubbles: true }));
        let count = 0;
        for (; canvas?.toDataURL() === before; count++) await new Promise(requestAnimationFrame);
        counts.push(count);
      }
      return Math.max(...counts);
    });
    return `${frames} frame`;
  });
}

export async function otherLooks({ url, withPage }: Stage): Promise<string> {
  const rates = [];
  const games: [Options, number, look?: string][] = [
    [{ mode: "classic" }, 227, "lcd"],
    [{ mode: "digits" }, 130],
    [{ mode: "sprint" }, 450],
    [{ mode: "blocks" }, 330],
    [{ mode: "frogs" }, 1200],
    [{ mode: "rush" }, 330],
    [{ mode: "matrix" }, 36],
  ];
  for (const [options, foods, look = options.mode] of games) {
    const code = options.mode === "frogs" ? circled(options, foods) : flown(options, foods);
    const rate = await withPage(async (page) => {
      await openReplay(page, `${url}?look=${look}`, code, 100);
      return page.evaluate(async () => {
        document.querySelector("tanchi-snake")?.start();
        const start = await new Promise(requestAnimationFrame);
        let frames = 0;
        while ((await new Promise(requestAnimationFrame)) - start < 3001) frames++;
        return Math.round(frames / 3);
      });
    });
    rates.push(`${look} ${rate}`);
  }
  return rates.join(", ");
}
