// Nothing of the player's is lost unasked. tests/unit has the rules; these drive the controls.
import { fixture } from "./support/golden.js";
import { Player } from "./support/player.js";
import { post } from "./support/site.js";
import { everything, importFile, score, store, stored, topFive } from "./support/storage.js";
import { expect, test } from "./support/test.js";
import { PHONE } from "./support/touch.js";

const [{ code: CODE }] = JSON.parse(fixture("codes.json"));

const paused = (state) => ({ ...state, phase: "paused" });

test("the menu offers the unfinished game of each mode, and of a race", async ({ page, open }) => {
  let player = await open();
  const classic = await player.eat(3);
  await player.press("KeyP");
  await player.button("Menu").click();
  await player.button(/^Daily/).click();
  await player.button("Play").click();
  const daily = await player.eat();
  await page.evaluate((code) => location.assign(`#replay=${code}`), CODE);
  await player.button(/^Race it/).click();
  const race = await player.eat(2);

  player = await open();
  for (const [name, state] of [
    [/^Continue Classic Score 30/, classic],
    [/^Continue Daily/, daily],
    [/^Continue the Classic race Score 20/, race],
  ]) {
    await player.element.getByTitle("Modes").click();
    await player.button(name).click();
    expect(await player.state()).toEqual(paused(state));
    await expect(player.board).toBeFocused();
  }
  await expect(player.element.locator(".header dl")).toContainText("Gap");
});

test("a game is discarded from the menu, and can be brought back", async ({ page, open }) => {
  const player = await open("?seed=3");
  const before = await player.eat();
  await player.element.getByTitle("Modes").click();
  await player.button("Discard Classic").click();
  expect([await player.phase(), await stored(page, "save")]).toEqual(["ready", []]);
  await player.button(/^Bring back Classic/).click();
  expect(await (await open("?seed=3")).state()).toEqual(paused(before));
});

test("a game paused in one tab outlasts another tab's end", async ({ page, context, open }) => {
  const first = await open("?seed=3");
  const tab = await context.newPage();
  await tab.goto(page.url());
  const second = await new Player(tab).ready();
  const before = await first.eat(2);
  await first.press("KeyP");
  await score(second, 1);
  expect(await (await open("?seed=3")).state()).toEqual(paused(before));
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a tap on New game between maze stages can be undone", async ({ open }) => {
    const player = await open("?mode=maze&seed=1");
    const between = await player.eat(10);
    await player.pass(500);
    await player.button("New game").tap();
    expect((await player.state()).score).toBe(0);
    await player.button("Undo: back to 100").tap();
    expect(await player.state()).toEqual(between);
  });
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

test("in the top five each result is named by itself, and can be shared", async ({ open }) => {
  const player = await open("?seed=3");
  const names = player.element.locator(".scores bdi");
  await score(player, 1);
  await score(player, 2);
  await player.element.getByRole("textbox").pressSequentially("Ada");
  await player.button("Top five").click();
  await player.element.getByLabel("Your name, for your next results").fill("Bo");
  await expect(names).toHaveText(["Ada", "Anonymous"]);
  await player.button(/^Anonymous/).click();
  await player.page.keyboard.type("小明");
  await player.press("Enter");
  await expect(names).toHaveText(["Ada", "小明"]);
  await expect(player.button(/^小明/)).toBeFocused();
  await player.element.locator(".scores").getByTitle("Share").first().click();
  await expect(player.element.locator("textarea")).toHaveValue(
    new RegExp(`${await player.call("save")}$`),
  );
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
