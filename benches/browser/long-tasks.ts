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

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  /** In microseconds. */
  ts: number;
  dur?: number;
}

/** A trace has short tasks too. What this returns gives the longest that begins after the page's mark `from`. */
export async function traceTasks(page: Page): Promise<() => Promise<number>> {
  const browser = page.context().browser();
  await browser?.startTracing(page, { categories: ["toplevel", "blink.user_timing"] });
  return async () => {
    const events: TraceEvent[] = JSON.parse(`${await browser?.stopTracing()}`).traceEvents;
    const from = events.find(({ name }) => name === "from");
    if (!from) throw new Error("the page has set no mark");
    const isOurs = ({ name, pid, tid, ts }: TraceEvent) =>
      name.endsWith("RunTask") && pid === from.pid && tid === from.tid && ts > from.ts;
    return events.filter(isOurs).reduce((most, { dur = 0 }) => Math.max(most, dur / 1000), 0);
  };
}
