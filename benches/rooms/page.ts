// A page in a room, whose socket is listened in on.
import type { Page } from "@playwright/test";
import { startPilot } from "../../tools/lib/rooms/pilot.ts";

export interface Said {
  /** By the system's clock, which the benchmark shares. */
  at: number;
  text: string;
}

declare global {
  interface Window {
    said: Said[];
  }
}

function listenIn(): void {
  window.said = [];
  const note = (lines: string) =>
    window.said.push(...lines.split("\n").map((text) => ({ at: Date.now(), text })));
  window.WebSocket = class extends WebSocket {
    constructor(...given: ConstructorParameters<typeof WebSocket>) {
      super(...given);
      this.addEventListener("message", ({ data }) => note(data));
    }
    override send(text: string): void {
      note(text);
      super.send(text);
    }
  };
}

export async function enter(page: Page, address: string): Promise<void> {
  await page.addInitScript(listenIn);
  await page.goto(address);
  await page.locator(".in-room").waitFor();
}

export const phaseIs = (page: Page, pattern: RegExp) =>
  page.waitForFunction(
    (wanted) => wanted.test(document.querySelector("tanchi-snake")?.state()?.phase ?? ""),
    pattern,
    { polling: 200, timeout: 300_000 },
  );

/** Says ready, and waits for the off. */
export async function begin(page: Page): Promise<void> {
  await page.locator(".bottom .primary, .card .primary").last().click();
  await phaseIs(page, /running/);
}

export const steer = (page: Page, meanGapMs: number) => page.evaluate(startPilot, meanGapMs);

/** Takes what has been said since this was last asked. */
export const saidBy = (page: Page) => page.evaluate(() => window.said.splice(0));

export const stepsIn = (said: Said[]) =>
  said
    .filter(({ text }) => text.startsWith("step"))
    .map(({ at, text }) => {
      const [, number, , standIns, ways = ""] = text.split(" ");
      return { at, number: Number(number), standIns: Number(standIns), ways };
    });
