import type { Page } from "@playwright/test";

export const watchTasks = (page: Page) =>
  page.addInitScript(`window.tasks = [];
    new PerformanceObserver((list) => tasks.push(...list.getEntries())).observe({ type: "longtask" })`);

/** Of those that end after that time, and up to a second from now. */
export async function longestTask(page: Page, sinceMs: number): Promise<number> {
  await page.waitForTimeout(1000);
  return page.evaluate<number>(`Math.max(0, ...tasks
    .filter((task) => task.startTime + task.duration > ${sinceMs})
    .map((task) => task.duration))`);
}

/** The browser reports no task that is shorter. */
export const taskText = (ms: number) => (ms ? `${ms.toFixed(0)} ms` : "under 50 ms");
