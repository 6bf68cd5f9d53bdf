import { fixture } from "./support/golden.js";
import { everything, score, stored } from "./support/storage.js";
import { expect, test } from "./support/test.js";

const CODES = JSON.parse(fixture("codes.json"));
const [{ code: CODE, state: END }] = CODES;

const denySharing = (page) =>
  page.addInitScript(() => {
    navigator.share = navigator.clipboard.writeText = () => Promise.reject(new Error("denied"));
  });

async function sharedText(player) {
  await player.button("Share").click();
  return player.element.locator("textarea").inputValue();
}

const sharedLink = async (player) => (await sharedText(player)).split("\n").at(-1);

test("released codes open in the shipped wasm", async ({ page, open }) => {
  await open();
  const states = await page.evaluate(async (codes) => {
    const { default: init, Game } = await import("/engine.js");
    await init();
    return codes.map(({ code }) => Game.load(code).state());
  }, CODES);
  expect(states).toMatchObject(CODES.map(({ state }) => state));
});

test("the viewer plays, pauses, steps, seeks and speeds up, and stores nothing", async ({
  page,
  open,
}) => {
  const player = await open(`#replay=${CODE}`);
  const steps = async () => (await player.state()).steps;
  expect(await player.state()).toMatchObject({ phase: "ready", seed: END.seed });
  await player.board.click();
  await player.pass(600);
  await player.button("Pause").click();
  expect(await steps()).toBe(4);
  await player.button("One step on").click();
  await player.press("ArrowRight", "ArrowUp");
  await player.button("One step back").click();
  expect(await player.state()).toMatchObject({ steps: 5, phase: "paused" });
  await player.element.getByRole("slider").fill("50");
  expect(await steps()).toBe(50);
  await player.element.getByLabel("Speed").selectOption("16");
  await player.button("Watch replay").click();
  await player.pass(16 + 144);
  expect(await steps()).toBeGreaterThan(64);
  await player.pass(2000);
  expect(await player.state()).toMatchObject(END);
  await player.element.getByRole("slider").fill("0");
  await expect(player.element.locator(".card")).toHaveCount(0);
  expect(await everything(page)).toEqual({});
});

test("the attribute wins over the options", async ({ embed }) => {
  const player = await embed(
    `<tanchi-snake mode="rush" level="99" replay=" ${CODE}. "></tanchi-snake>`,
  );
  expect(await player.state()).toMatchObject({ mode: "classic", seed: END.seed });
  await player.element.evaluate((game) => game.setAttribute("mode", "pong"));
  await player.element.getByTitle("Modes").click();
  await player.button("Play").click();
  expect(await player.state()).toMatchObject({ mode: "classic", phase: "ready" });
});

test("a bad code names its cause, and leaves the game as it was", async ({ page, open }) => {
  const player = await open("?seed=3");
  const before = await player.eat();
  await page.evaluate((code) => location.assign(`#replay=${code}`), CODE.slice(0, -2));
  await expect(player.element.getByRole("alert")).toContainText("cut short or altered");
  await player.button("Back to the game").click();
  expect(await player.state()).toEqual({ ...before, phase: "paused" });
});

test("a shared link can be watched, and raced against a ghost", async ({
  page,
  context,
  open,
  site,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  let player = await open("?seed=3&level=7");
  await score(player, 2);
  const code = await player.call("save");
  await player.button("Share").click();
  await expect(player.element.getByText(/^Copied/)).toBeVisible();
  const [sentence, link] = (await page.evaluate(() => navigator.clipboard.readText())).split("\n");
  expect(sentence).toContain("20 points");
  expect(link).toBe(`${site.url}/#replay=${code}`);

  const runStraight = async () => {
    await player.press("Enter");
    await player.pass(1000);
    await player.board.dispatchEvent("contextrestored");
    return player.pixels();
  };
  player = await open("?seed=3&level=7");
  const alone = await runStraight();
  player = await open(link);
  await player.button(/^Race it/).click();
  expect(await player.state()).toMatchObject({ phase: "ready", seed: 3, level: 7 });
  await expect(player.element.locator(".status")).toContainText("Ghost · Score 20");
  expect((await runStraight()) === alone).toBe(false);

  await page.reload();
  await player.ready();
  expect(await player.phase()).toBe("paused");
  await expect(player.element.locator(".status")).toContainText("Ghost · Score 20");
});

test("a result opens its replay, and the top five a race against it", async ({ open }) => {
  const player = await open("?seed=3");
  await score(player, 1);
  await player.button("Replay").click();
  await expect(player.element.locator(".status")).toContainText("Your replay · Score 10");
  await player.button("Top five").click();
  await player.element.locator(".scores").getByTitle("Race it").click();
  expect((await player.eat(2)).score).toBe(20);
});

test("from a blog the link goes to share-url, or else to the post", async ({
  page,
  embed,
  open,
}) => {
  await denySharing(page);
  let player = await embed(
    '<tanchi-snake cols=6 share-url="https://example.com/snake/?a=1#b"></tanchi-snake>',
  );
  await player.board.focus();
  await player.finish();
  expect(await sharedLink(player)).toBe(
    `https://example.com/snake/?a=1#replay=${await player.call("save")}`,
  );

  player = await embed(
    `<div style="height:2000px"></div>${"<tanchi-snake cols=6></tanchi-snake>".repeat(2)}`,
  );
  await player.board.click();
  await player.finish();
  const link = await sharedLink(player);
  expect(link).toBe(`${page.url()}#tanchi-replay=${await player.call("save")}`);
  await open();
  player = await open(link);
  await expect(player.board).toBeInViewport();
  await expect(page.locator(".invitation")).toHaveCount(1);
  await expect(player.button(/^Watch replay/)).toBeVisible();
});

test.describe("far from Greenwich", () => {
  test.use({ timezoneId: "Pacific/Kiritimati" });

  test("daily follows the local date, and keeps the day's best and a streak", async ({
    page,
    open,
  }) => {
    await denySharing(page);
    for (const [date, streak] of [
      ["2027-03-03", 1],
      ["2027-03-04", 2],
      ["2027-03-06", 1],
    ]) {
      await page.clock.setSystemTime(new Date(`${date}T00:30:00+14:00`));
      const player = await open("?mode=daily");
      await expect(player.element.locator(".header dl")).toContainText("Best0");
      await player.eat();
      // With wrap, going straight on may never hit anything.
      for (let turn = 0; (await player.step()).phase !== "over"; turn++) {
        if (turn % 17 === 16) await player.press(turn % 2 ? "ArrowUp" : "ArrowLeft", "ArrowRight");
      }
      await player.pass(500);
      const boast = `^Tanchi daily ${date}: \\d+ points in \\d:\\d\\d, ${streak}-day streak\\. .*\nhttp`;
      expect(await sharedText(player)).toMatch(new RegExp(boast));
    }
    expect(await stored(page, "day")).toHaveLength(3);
    for (const typed of ["2027/1/5", "2027.01.05"]) {
      expect((await (await open(`?mode=daily&seed=1&date=${typed}`)).state()).date).toBe(
        "2027-01-05",
      );
    }
    const player = await open("?mode=daily&date=2027-02-30");
    await expect(player.element.getByRole("alert")).toContainText("a date such as");
  });
});
