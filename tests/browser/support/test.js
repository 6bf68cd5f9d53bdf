import { test as base, expect } from "@playwright/test";
import { Player } from "./player.js";
import { post, serveSite } from "./site.js";

export { expect };

export const test = base.extend({
  site: async ({ browserName: _ }, use) => {
    const site = await serveSite();
    await use(site);
    site.close();
  },

  /** No test may leave an uncaught error behind. */
  page: async ({ page }, use) => {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.stack || error.message));
    await use(page);
    expect(errors).toEqual([]);
  },

  /** Opens a query on the game page, or any address, with the clock stopped. */
  open: async ({ page, site }, use) => {
    await Player.stopClock(page);
    await use(async (where = "") => {
      await page.goto(where.includes("://") ? where : `${site.url}/${where}`);
      return new Player(page).ready();
    });
  },

  /** The same, but it waits only for the page, and not for its game. */
  arrive: async ({ page, open: _, site }, use) => {
    await use(async (where = "") => {
      await page.goto(where.includes("://") ? where : `${site.url}/${where}`, {
        waitUntil: "commit",
      });
      return new Player(page);
    });
  },

  /** Opens a blog post with this content. */
  embed: async ({ open, site }, use) => {
    await use((content, head) => open(site.add(post(content, head))));
  },
});

/** Counts the frames and timers that the page asks for from now on. */
export async function countWork(page) {
  await page.evaluate(() => {
    window.work = 0;
    for (const name of ["requestAnimationFrame", "setTimeout", "setInterval"]) {
      const original = window[name];
      window[name] = (...parameters) => {
        window.work++;
        return original(...parameters);
      };
    }
  });
  return () => page.evaluate(() => window.work);
}

export function setHidden(page, hidden) {
  return page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);
}

export const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };

export const withoutClipboard = (page) =>
  page.addInitScript(() => delete Navigator.prototype.clipboard);

export const scrollOf = (page) => page.evaluate(() => scrollY);
