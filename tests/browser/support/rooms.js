// A rooms server behind a slow line, and people who each have a browser of their own. Time is real.
import { startProxy } from "../../../tools/lib/rooms/proxy.ts";
import { startServer } from "../../../tools/lib/rooms/server.ts";
import { Player } from "./player.js";
import { test as base, CLIPBOARD, expect } from "./test.js";

export { expect };

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

export const test = base.extend({
  /** The posts of `site` may use it. */
  server: async ({ site }, use) => {
    const server = await startServer(["--allow-origin", site.url]);
    await use(server);
    await server.stop();
  },

  line: async ({ server }, use) => {
    const line = await startProxy(server.url, { roundTripMs: 150, jitterMs: 30 });
    await use(line);
    line.close();
  },

  /** Opens a query on the server's page, or any address. */
  visit: async ({ browser, line }, use) => {
    const [contexts, errors] = [[], []];
    await use(async (where, device = {}, prepare = () => {}) => {
      const context = await browser.newContext({ ...CLIPBOARD, ...device });
      const page = await context.newPage();
      contexts.push(context);
      page.on("pageerror", (error) => errors.push(error.stack));
      await prepare(page);
      await page.goto(where.includes("://") ? where : `${line.url}/${where}`);
      await page.locator(".game:not(.loading) .header, .problem-sheet").first().waitFor();
      return new Player(page);
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(errors).toEqual([]);
  },
});

export const reaches = (player, expected) =>
  expect.poll(() => player.state(), { timeout: 90_000, intervals: [200] }).toMatchObject(expected);

export const ENDED = { phase: expect.stringMatching(/won|over/) };

/** Of a duel, as seat 0 is told. A room's seed is random, so even an idle snake may win. */
export const verdictOf = ({ winner }) => ["You win!", "Player 2 wins"][winner] ?? "A draw";

export const shows = (player, text) => expect(player.element.locator(".frame")).toContainText(text);

/** In the order of their seats. */
export async function gather(visit, where, devices) {
  const players = [];
  for (const device of devices) {
    players.push(await visit(where, device));
    await expect(players.at(-1).element.locator(".in-room .seats li")).toHaveCount(players.length);
  }
  return players;
}

/** By the keyboard, once any card has faded in, since a button takes no press before it is seen. */
export async function choose(player, name) {
  await player.button(name).waitFor();
  await player.evaluate(({ shadowRoot }) =>
    Promise.allSettled(
      shadowRoot
        .querySelector(".card")
        ?.getAnimations()
        .map(({ finished }) => finished) ?? [],
    ),
  );
  await player.button(name).press("Enter");
}
