import { fixture } from "./support/golden.js";
import { Player } from "./support/player.js";
import {
  CLASSIC_TABLE,
  everything,
  importFile,
  score,
  store,
  stored,
  topFive,
} from "./support/storage.js";
import { expect, test } from "./support/test.js";

const entry = (points, extras) => ({ name: "", score: points, ms: 1000, at: points, ...extras });
const record = (value, v = 1) => JSON.stringify({ v, value });
const key = (id, table = CLASSIC_TABLE) => `tanchi:score:${table}|${id}`;

test("a name carries on to the next result and stays text; a record is celebrated", async ({
  open,
}) => {
  const player = await open("?seed=3");
  const [card, name] = [player.element.locator(".card"), "小明 🐍 <img src=x> wasd"];
  await score(player, 2);
  await expect(card).toContainText("New record!");
  await card.getByRole("textbox").pressSequentially(name);
  await player.press("Enter");
  await expect(player.board).toBeFocused();
  await score(player, 1);
  await expect(card).not.toContainText("New record!");
  await expect(card.getByRole("textbox")).toHaveValue(name);
  await expect(player.element.locator(".header dl")).toContainText("Best20");
  await player.button("Top five").click();
  await expect(player.element.locator(".scores li")).toHaveText([
    new RegExp(`^${name}0:0\\d · 3/1/202720`),
    new RegExp(`^${name}0:0\\d · 3/1/202710`),
  ]);
});

test("a table keeps five, for its own options, whatever the seed", async ({ page, open }) => {
  await open();
  await store(page, Object.fromEntries([5, 6, 7, 15, 90].map((n) => [key(n), record(entry(n))])));
  const player = await open("?seed=3");
  await score(player, 1);
  expect(await topFive(player)).toEqual([90, 15, 10, 7, 6]);
  await expect.poll(() => stored(page, "score")).toHaveLength(5);
  await player.button("Settings").click();
  await player.element.getByLabel("Turn by turn").check();
  await player.press("Escape", "KeyN");
  expect(await topFive(player)).toEqual([]);
  await page.evaluate(() => localStorage.removeItem("tanchi:setting:turnByTurn"));
  expect(await topFive(await open("?level=6"))).toEqual([]);
  expect(await topFive(await open())).toHaveLength(5);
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

test("unreadable and newer records are never overwritten, and cost no others", async ({
  page,
  open,
}) => {
  const spoilt = {
    [key("cut")]: record(entry(50)).slice(0, 30),
    [key("shape")]: record({ score: "many" }),
    [key("null")]: "null",
    [key("newer")]: record(entry(70), 2),
    "tanchi:setting:theme": record("sepia", 2),
    "tanchi:setting:keys": record([]),
    "tanchi:setting:name": "{",
    "tanchi:setting:mode": record("pinball"),
  };
  await open();
  await store(page, {
    ...spoilt,
    [key("good")]: record(entry(30)),
    "tanchi:setting:color": record("blue"),
  });
  expect((await (await open()).state()).mode).toBe("classic");
  const player = await open("?seed=3");
  await score(player, 1);
  expect(await topFive(player)).toEqual([30, 10]);
  await player.button("Settings").click();
  await expect(player.element.getByLabel("River")).toBeChecked();
  await player.element.getByLabel(/^Theme/).selectOption("dark");
  await expect((await open()).element.locator(".shell")).toHaveClass(/dark/);
  expect(await everything(page)).toMatchObject(spoilt);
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

test("export, clear and import bring everything back, and importing merges", async ({
  page,
  open,
}) => {
  const player = await open("?seed=3");
  await score(player, 2);
  await store(page, { "the-blog": "its own" });
  await player.button("Settings").click();
  await player.element.getByLabel("Blossom").check();
  const before = await everything(page);
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    player.button("Export").click(),
  ]);
  const text = Buffer.concat(await (await download.createReadStream()).toArray()).toString();

  await player.button("Clear").click();
  await player.aim("Cancel");
  expect(await everything(page)).toEqual(before);
  await player.aim("Clear");
  await player.aim("Clear all");
  await expect(player.element.locator(".note p")).toHaveText("Cleared.");
  expect(await everything(page)).toEqual({ "the-blog": "its own" });

  await expect(await importFile(player, `\ufeff${text.replaceAll("\n", "\r\n\t")}`)).toHaveText(
    "Imported.",
  );
  expect(await everything(page)).toEqual(before);
  const others = [5, 6, 30, 40, 50, "bad"].map((n) => [`${CLASSIC_TABLE}|${n}`, entry(n)]);
  const more = JSON.stringify({ tanchi: 1, score: Object.fromEntries(others) });
  await expect(await importFile(player, Buffer.from(`\ufeff${more}`, "utf16le"))).toContainText(
    "but for some",
  );
  await player.press("Escape");
  expect(await topFive(player)).toEqual([50, 40, 30, 20, 6]);
});

test("a bad file gets its cause, and changes nothing", async ({ page, open }) => {
  const player = await open("?seed=3");
  await player.eat();
  await player.press("KeyP");
  const [state, before] = [await player.state(), await everything(page)];
  for (const [contents, cause] of [
    [fixture("export-1.json").slice(0, 99), "cut short"],
    ["[]", "not exported by Tanchi"],
    ['{"tanchi":2}', "newer"],
  ]) {
    await expect(await importFile(player, contents)).toContainText(cause);
  }
  expect([await player.state(), await everything(page)]).toEqual([state, before]);
});

for (const source of ["storage-1.json", "export-1.json"]) {
  test(`the released ${source} opens whole`, async ({ page, open }) => {
    let player = await open();
    if (source === "storage-1.json") await store(page, JSON.parse(fixture(source)));
    else await expect(await importFile(player, fixture(source))).toContainText(/Imported\.|已导入/);

    player = await open("?lang=en");
    expect(await player.state()).toMatchObject({ mode: "rush", phase: "paused", score: 10 });
    await expect(player.element.locator(".shell")).toHaveClass(/dark/);
    player = await open("?lang=en&mode=daily");
    await expect(player.element.locator(".status")).toContainText("1-day streak");
    await expect(player.element.locator(".header dl")).toContainText("Best10");
    player = await open("?lang=en&seed=3&level=5");
    await player.button("Top five").click();
    await expect(player.element.locator(".scores li")).toHaveText([/^小明 🐍.*20Watch/, /10Watch/]);
    await player.button("Watch replay").click();
    await player.element.getByRole("slider").press("End");
    expect(await player.state()).toMatchObject({ phase: "over", score: 20 });
  });
}
