import type { Page } from "@playwright/test";
import { openGame, type Stage } from "../../tools/lib/stage.ts";
import { median } from "./statistics.ts";

const TABLES = 3000;

const score = (at: number) => [
  `classic,5,16,16,${at},false,1,false|a`,
  { name: "", score: 10, ms: 1, at },
];
const scores = Object.fromEntries(Array.from({ length: TABLES }, (_, at) => score(at)));
const buffer = Buffer.from(JSON.stringify({ tanchi: 1, score: scores }));

/** From choosing the file to the note that says how it went. */
async function timeImport(page: Page, url: string): Promise<number> {
  await openGame(page, url);
  await page.getByRole("button", { name: "Settings" }).click();
  const timing = await page.locator(".note p").evaluateHandle((note) => {
    note.getRootNode().addEventListener("change", () => performance.mark("chosen"), true);
    const ms = new Promise<number>((resolve) => {
      const observer = new MutationObserver(() =>
        resolve(performance.measure("import", "chosen").duration),
      );
      observer.observe(note, { subtree: true, characterData: true });
    });
    return { ms };
  });
  const file = { name: "tanchi.json", mimeType: "application/json", buffer };
  await page.locator("[type=file]").setInputFiles(file);
  const ms = await timing.evaluate((pending) => pending.ms);
  const stored = await page.evaluate(() => localStorage.length);
  if (stored !== TABLES) throw new Error(`${stored} of ${TABLES} tables were stored`);
  return ms;
}

export async function importing({ url, withPage }: Stage): Promise<string> {
  const times = [];
  for (let run = 0; run < 5; run++) times.push(await withPage((page) => timeImport(page, url)));
  return `${(median(times) / 1000).toFixed(2)} s`;
}
