// What a first visit costs: on the page, and in a post whose game is far below the fold.
import type { Page } from "@playwright/test";
import type { Stage } from "../../tools/lib/stage.ts";
import { longestTask, taskText, watchTasks } from "./long-tasks.ts";
import { median } from "./statistics.ts";

const VISITS = 5;

/** Playable is the first frame after the element has its game. */
const NOTE_PLAYABLE = `window.playable = new Promise((resolve) =>
  addEventListener("snake-change", () => {
    const requests = 1 + performance.getEntriesByType("resource").length;
    requestAnimationFrame(() => setTimeout(() => resolve({
      ms: performance.now(),
      requests,
      paintMs: performance.getEntriesByName("first-contentful-paint")[0].startTime,
      arrivalMs: performance.getEntriesByType("resource")[0].responseEnd,
    })));
  }, { once: true }))`;

interface Visit {
  ms: number;
  requests: number;
  paintMs: number;
  arrivalMs: number;
}

async function slowDown(page: Page): Promise<void> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await devtools.send("Network.enable");
  const link = { latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 };
  await devtools.send("Network.emulateNetworkConditions", { offline: false, ...link });
}

async function visit(page: Page, url: string): Promise<Visit> {
  await slowDown(page);
  await page.addInitScript(NOTE_PLAYABLE);
  await page.goto(url);
  return page.evaluate<Visit>("window.playable");
}

export async function loading({ url, withPage }: Stage) {
  const visits: Visit[] = [];
  while (visits.length < VISITS) visits.push(await withPage((page) => visit(page, url)));
  const seconds = (name: keyof Visit) =>
    `${(median(visits.map((each) => each[name])) / 1000).toFixed(2)} s`;
  return {
    requests: `${Math.max(...visits.map(({ requests }) => requests))}`,
    firstPaint: seconds("paintMs"),
    playable: `${seconds("ms")}; the script has arrived at ${seconds("arrivalMs")}`,
  };
}

/** The post has been painted long before its script arrives, so every later task is the game's. */
async function longestUnseen(page: Page, post: string): Promise<number> {
  await watchTasks(page);
  return longestTask(page, (await visit(page, post)).arrivalMs);
}

export async function unseenCost({ post, withPage }: Stage): Promise<string> {
  const times = [];
  while (times.length < VISITS) times.push(await withPage((page) => longestUnseen(page, post)));
  return taskText(median(times));
}
