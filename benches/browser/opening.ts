// What the codes that ask the most cost a page that opens them.
import type { Page } from "@playwright/test";
import { openGame, type Stage } from "../../tools/lib/stage.ts";
import type { Options } from "../../www/public/engine";
import { circled, crowded, Game, LARGE } from "./games.ts";
import { longestTask, taskText, watchTasks } from "./long-tasks.ts";
import { median } from "./statistics.ts";

function played(options: Options, steps: number, keyAt = (_: number) => ""): string {
  const game = new Game({ seed: 1, ...options });
  game.keypress("Enter");
  for (let step = 0; step < steps; step++) {
    game.keypress(keyAt(step));
    game.step();
  }
  return game.save();
}

const ROUND = ["ArrowDown", "ArrowLeft", "ArrowUp", "ArrowRight"];

const turning = (steps: number) => played({}, steps, (step) => ROUND[step % 4] ?? "");

/** The longest snake, the most steps, a turn at every step, and the most food. */
const demandingCodes = () => [
  circled(LARGE, 4090, 4_000_000),
  played({ twists: ["gentle"] }, 9_900_000),
  turning(500_000),
  played({ ...crowded(3300), twists: ["magnet", "gentle", "night"] }, 900_000),
];

async function open(page: Page, post: string, code: string): Promise<number> {
  await watchTasks(page);
  await openGame(page, post);
  await page.locator("tanchi-snake").scrollIntoViewIfNeeded();
  await page.locator(".hint").waitFor();
  await page.evaluate((text) => Object.assign(window, { text }) && 0, code);
  await page.waitForTimeout(500);
  const start = await page.evaluate<number>(
    'document.querySelector("tanchi-snake").setAttribute("replay", text), performance.now()',
  );
  await page.locator(".invitation").waitFor({ timeout: 60_000 });
  return longestTask(page, start - 1);
}

export async function openingCost({ post, withPage }: Stage): Promise<string> {
  const longestFor = async (code: string) => {
    const times = [];
    while (times.length < 3) times.push(await withPage((page) => open(page, post, code)));
    return median(times);
  };
  const tasks = [];
  for (const code of demandingCodes()) tasks.push(await longestFor(code));
  const largest = await longestFor(turning(2_300_000));
  return `${taskText(Math.max(...tasks))}; ${taskText(largest)} at 1.9 million characters`;
}
