// The browser's real storage: among tabs, full, or denied.
import { fixture } from "../../../support/fixtures.js";
import { Player } from "../../support/player.js";
import { post, TAG } from "../../support/site.js";
import { everything, importFile, score, store, stored, topFive } from "../../support/storage.js";
import { expect, test } from "../../support/test.js";

test("a setting reaches every game in the page, and in other tabs", async ({
  page,
  context,
  embed,
  site,
}) => {
  const player = await embed(`${TAG.repeat(2)}<tanchi-snake muted=false></tanchi-snake>`);
  const tab = await context.newPage();
  await tab.goto(site.url);
  await new Player(tab).ready();
  await player.button("Mute").click();
  const muted = (where) => where.getByRole("button", { name: "Mute", pressed: true });
  await expect(muted(page)).toHaveCount(3);
  await expect(muted(tab)).toHaveCount(1);
  await muted(tab).click();
  await expect(muted(page)).toHaveCount(0);
});

test("when the blog has filled the storage, scores are still kept", async ({ page, embed }) => {
  let player = await embed("<tanchi-snake seed=3></tanchi-snake>");
  await player.board.focus();
  for (let game = 0; game < 5; game++) await score(player, 1);
  await page.evaluate(() => {
    for (let length = 2 ** 22; length >= 1; length /= 2) {
      try {
        for (;;) localStorage.blog = (localStorage.blog ?? "") + "x".repeat(length);
      } catch {}
    }
  });
  await score(player, 2);
  await expect(player.element.locator(".status")).not.toContainText("cannot save");
  await score(player, 3);
  await expect
    .poll(async () => (await stored(page, "score")).map(({ score }) => score))
    .toContain(30);
  await page.reload();
  player = await player.ready();
  expect(await topFive(player)).toEqual([30, 20, 10, 10, 10]);
});

test("only our own page asks for lasting storage, once there is something to keep", async ({
  page,
  open,
  site,
}) => {
  await page.addInitScript(() => {
    window.asked = 0;
    navigator.storage.persist = async () => ++window.asked;
  });
  const asked = () => page.evaluate(() => window.asked);
  for (const [address, times] of [
    [site.add(post("<tanchi-snake seed=3></tanchi-snake>")), 0],
    ["?seed=3", 1],
  ]) {
    const player = await open(address);
    await player.board.focus();
    await player.eat();
    expect(await asked()).toBe(0);
    await player.finish();
    await score(player, 1);
    expect(await asked()).toBe(times);
    await player.button("Settings").click();
    await expect(player.element.locator(".note")).toContainText("Safari erases");
  }
});

test("a store of the last release moves into the database, and its saved game goes on", async ({
  page,
  open,
  site,
}) => {
  const released = JSON.parse(fixture("storage-2969ce8.json"));
  await page.goto(site.add("<title>The same site</title>"));
  await store(page, released);
  const player = await open();
  expect(await player.state()).toMatchObject({ phase: "paused", score: 10 });
  const left = () => page.evaluate(() => Object.keys(localStorage).map((key) => key.split(":")[1]));
  await expect
    .poll(async () => new Set(await left()))
    .toEqual(new Set(["setting", "tally", "mark"]));
  expect(await everything(page)).toMatchObject(released);
  expect(await topFive(await open())).toEqual([30, 20]);
});

test("an import names a wrong encoding", async ({ open }) => {
  const player = await open();
  const entry = { name: "NAME", score: 1, ms: 1, at: 1, code: "x".repeat(500_000) };
  const file = JSON.stringify({ tanchi: 1, score: { "t|a": entry } });
  const xiaoMingInGbk = "\xd0\xa1\xc3\xf7";
  await expect(
    await importFile(player, Buffer.from(file.replace("NAME", xiaoMingInGbk), "latin1")),
  ).toContainText(/not in UTF-8.*GBK/);
  await expect(await importFile(player, file)).toHaveText("Imported.");
});

test("two tabs that finish one after the other both keep their scores", async ({
  context,
  open,
  site,
}) => {
  const first = await open("?seed=3");
  const tab = await context.newPage();
  await tab.goto(`${site.url}/?seed=3`);
  const second = await new Player(tab).ready();
  await score(second, 2);
  await score(first, 1);
  expect([await topFive(first), await topFive(second)]).toEqual([
    [20, 10],
    [20, 10],
  ]);
});

test("with no storage at all it plays on, keeps scores in memory, and says so once", async ({
  page,
  open,
}) => {
  await page.addInitScript(() => {
    for (const name of ["localStorage", "indexedDB"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("denied", "SecurityError");
        },
      });
    }
  });
  const player = await open("?seed=3");
  const status = player.element.locator(".status");
  await score(player, 1);
  await expect(status).toContainText("cannot save");
  await score(player, 2);
  await expect(status).not.toContainText("cannot save");
  expect(await topFive(player)).toEqual([20, 10]);
});
