// What a full store costs: importing one, and starting with one.
import { writeFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { openGame, type Stage } from "../../tools/lib/stage.ts";
import { flown } from "./games.ts";
import { longestTask, taskText, watchTasks } from "./long-tasks.ts";
import { median } from "./statistics.ts";

const DAYS = 3650;
const SCORES = 30_000;

const upTo = (length: number) => Array.from({ length }, (_, index) => index);
const recordsOf = (count: number, record: (index: number) => [string, unknown]) =>
  Object.fromEntries(upTo(count).map(record));
/** Up to today, so that the streak is as long as it can be. */
const dateOf = (back: number) => new Date(Date.now() - back * 864e5).toISOString().slice(0, 10);

const manyTables = () => ({
  score: recordsOf(3000, (at) => [
    `classic,5,16,16,${at},false,1,false|a`,
    { name: "", score: 10, ms: 1, at },
  ]),
});

/** Each day has a daily game, a quest and six or seven other games, every one with its replay. */
function tenYears() {
  const code = flown({}, 40);
  const tableOf = (index: number) =>
    index < 2 * DAYS
      ? `${index % 2 ? "daily" : "quest"},,,,,,,false,${dateOf(index >> 1)}`
      : `classic,5,16,16,${index % 9000},false,1,false`;
  return {
    score: recordsOf(SCORES, (at) => [
      `${tableOf(at)}|game${at}`,
      { name: "Player", score: 400, ms: 60_000, at, code },
    ]),
    game: recordsOf(SCORES, (at) => [
      `game${at}`,
      { mode: "classic", isWon: false, foods: 40, ms: 60_000 },
    ]),
    day: recordsOf(DAYS, (day) => [dateOf(day), { score: 400, onTime: true }]),
    quest: recordsOf(DAYS, (day) => [dateOf(day), { medal: 2, onTime: true }]),
    stage: recordsOf(40, (index) => [`${index + 1}`, { stars: 3 }]),
  };
}

/** Runs in the page. */
function countScores(): Promise<number> {
  return new Promise((resolve) => {
    const opening = indexedDB.open("tanchi");
    opening.onsuccess = () => {
      const shelves = opening.result.transaction("shelves").objectStore("shelves");
      const reading = shelves.getAll(IDBKeyRange.bound("score:", "score;"));
      reading.onsuccess = () => resolve(reading.result.reduce((sum, { size }) => sum + size, 0));
    };
  });
}

/** From choosing the file to the note that says how it went. */
async function timeImport(page: Page, url: string, records: { score: object }) {
  await watchTasks(page);
  await openGame(page, url);
  await page.getByRole("button", { name: "Settings" }).click();
  const timing = await page.locator(".note p").evaluateHandle((note) => {
    note.getRootNode().addEventListener("change", () => performance.mark("chosen"), true);
    const measure = new Promise<number[]>((resolve) => {
      const observer = new MutationObserver(() => {
        if (!note.textContent?.startsWith("Imported")) return;
        const { startTime, duration } = performance.measure("import", "chosen");
        resolve([startTime, duration]);
      });
      observer.observe(note, { subtree: true, characterData: true });
    });
    return { measure };
  });
  // By its path, since the page would spend a long task on unpacking a buffer.
  const file = "target/bench-export.json";
  writeFileSync(file, JSON.stringify({ tanchi: 1, ...records }));
  await page.locator("[type=file]").setInputFiles(file);
  const [start = 0, ms = 0] = await timing.evaluate((pending) => pending.measure);
  const task = await longestTask(page, start);
  const [stored, given] = [await page.evaluate(countScores), Object.keys(records.score).length];
  if (stored !== given) throw new Error(`${stored} of ${given} scores were stored`);
  return { ms, task };
}

const seconds = (times: number[]) => `${(median(times) / 1000).toFixed(2)} s`;

export async function importing({ url, withDisk }: Stage): Promise<string> {
  const times = [];
  for (const _ of upTo(5)) {
    times.push((await withDisk((page) => timeImport(page, url, manyTables()))).ms);
  }
  return seconds(times);
}

/** Up to the first frame after the element has its game. */
async function timeStart(page: Page, url: string): Promise<number> {
  await page.goto(url);
  const ms = await page.evaluate<number>("started");
  await page.goto(`${url}blank`);
  return ms;
}

const NOTE_START = `window.started = new Promise((resolve) => addEventListener("snake-change",
  () => requestAnimationFrame(() => setTimeout(() => resolve(performance.now()))), { once: true }))`;

/** The two profiles take turns, so that the machine's moods fall on both. */
async function timeStarts(pages: Page[], url: string): Promise<number[]> {
  const times = pages.map((): number[] => []);
  for (const page of pages) await page.addInitScript(NOTE_START);
  for (const _ of upTo(21)) {
    for (const [index, page] of pages.entries()) times[index]?.push(await timeStart(page, url));
  }
  return times.map(median);
}

export async function fullStore({ url, withDisk }: Stage) {
  const records = tenYears();
  const imports: { ms: number; task: number }[] = [];
  const fill = async (page: Page) => imports.push(await timeImport(page, url, records));
  for (const _ of upTo(2)) await withDisk(fill);
  const [full = 0, empty = 0] = await withDisk(async (page) => {
    await fill(page);
    return withDisk((other) => timeStarts([page, other], url));
  });
  const task = Math.max(...imports.map((each) => each.task));
  return {
    starting: `${full.toFixed(0)} against ${empty.toFixed(0)} ms`,
    importing: `${seconds(imports.map(({ ms }) => ms))}; longest task ${taskText(task)}`,
  };
}
