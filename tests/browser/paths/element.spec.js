// The element in somebody else's page.

import { Player } from "../support/player.js";
import { TAG } from "../support/site.js";
import { score } from "../support/storage.js";
import { expect, test } from "../support/test.js";

test("changing an option starts a new game; theme, lang and muted do not", async ({ embed }) => {
  const player = await embed("<tanchi-snake seed=3></tanchi-snake>");
  await player.board.focus();
  const before = await player.eat();
  for (const [name, value] of [
    ["theme", "DARK"],
    ["lang", "zh"],
    ["muted", ""],
    ["seed", "3"],
  ]) {
    await player.setAttribute(name, value);
  }
  expect(await player.state()).toEqual(before);
  await expect(player.element.locator(".shell")).toHaveClass(/dark/);
  await expect(player.button("静音")).toHaveAttribute("aria-pressed", "true");
  await player.setAttribute("mode", "blocks");
  expect(await player.state()).toMatchObject({ mode: "blocks", phase: "ready", seed: 3 });
});

test("methods drive it, and events leave shadow roots with the state", async ({ page, embed }) => {
  const player = await embed(
    '<div><template shadowrootmode="open"><tanchi-snake seed=3></tanchi-snake></template></div>',
  );
  await page.evaluate(() => {
    window.heard = [];
    for (const name of ["start", "eat", "end", "change"]) {
      document.addEventListener(`snake-${name}`, ({ detail }) => window.heard.push([name, detail]));
    }
  });
  await player.call("start");
  await player.call("pause");
  await player.call("start");
  await player.board.focus();
  await player.eat();
  const end = await player.crash();
  const heard = await page.evaluate(() => window.heard);
  const named = (wanted) => heard.filter(([name]) => name === wanted).map(([, state]) => state);
  expect(named("start")).toMatchObject([{ phase: "running", steps: 0 }]);
  expect(named("eat")).toMatchObject([{ score: 10 }]);
  expect(named("end")).toEqual([{ ...end, role: "own" }]);
  const changes = named("change").map(
    (s) => `${s.phase} ${s.score} ${Math.floor(s.elapsedMs / 1000)}`,
  );
  expect(changes.slice(0, 4)).toEqual(["running 0 0", "paused 0 0", "running 0 0", "running 0 1"]);
  expect(changes.filter((change, index) => change === changes[index - 1])).toEqual([]);
  await player.call("start");
  expect(await player.state()).toMatchObject({ phase: "running", steps: 0 });
});

test("arrows and Space scroll the page only while the game has no focus", async ({
  page,
  embed,
}) => {
  const player = await embed(TAG);
  await page.evaluate(() => {
    window.leaked = 0;
    addEventListener("keydown", () => window.leaked++);
    addEventListener("keydown", (event) => Object.assign(window, { last: event }), true);
  });
  const pressScrollKeys = async () => {
    for (const key of ["ArrowDown", "Space", "Space", "ArrowUp"]) {
      await player.press(key);
      expect(await page.evaluate(() => window.last.defaultPrevented)).toBe(true);
    }
  };
  await player.board.focus();
  await pressScrollKeys();
  await player.crash();
  await pressScrollKeys();
  expect(await page.evaluate(() => [scrollY, window.leaked])).toEqual([0, 0]);
  await player.board.blur();
  await player.press("Space");
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
});

test("it changes nothing outside itself, and asks for nothing but its script", async ({
  page,
  site,
}) => {
  await Player.stopClock(page);
  await page.goto(
    site.add(`<!doctype html><title>A post</title><link rel="icon" href="data:,">${TAG}<p>After`),
  );
  const outside = () =>
    page.evaluate(() => ({
      globals: Object.getOwnPropertyNames(window),
      page: [
        document.title,
        location.href,
        document.body.outerHTML,
        document.activeElement.tagName,
      ],
      sheets: document.styleSheets.length + document.adoptedStyleSheets.length,
    }));
  await page.locator("p").evaluate(() => {});
  const before = await outside();
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.addScriptTag({ url: "/tanchi.js" });
  const player = await new Player(page).ready();
  expect(await outside()).toEqual(before);
  await player.board.focus();
  await score(player, 1);
  await player.board.blur();
  expect(await outside()).toEqual(before);
  expect(requests).toEqual([`${site.url}/tanchi.js`]);
  expect(
    await page.evaluate(() =>
      Object.keys(localStorage).filter((key) => !key.startsWith("tanchi:")),
    ),
  ).toEqual([]);
});
