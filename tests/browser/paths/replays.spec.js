// Replays, races, shared links and challenges.
import { CODE, END } from "../../support/fixtures.js";
import { erase, everything, score } from "../support/storage.js";
import { clipboard } from "../support/studio.js";
import { CLIPBOARD, expect, test } from "../support/test.js";
import { ORCHARD } from "../support/wins.js";

test.use(CLIPBOARD);

test("the viewer plays, pauses, steps, seeks and speeds up, and stores no game of the player's", async ({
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
  await player.button("One step forward").click();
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
  expect(Object.keys(await everything(page))).toEqual([expect.stringMatching(/^tanchi:run:/)]);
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

test("a race shows its gap as it goes, and then a verdict with both results", async ({ open }) => {
  const player = await open("?seed=3");
  const [figures, card] = [".header dl", ".card"].map((part) => player.element.locator(part));
  await score(player, 2);
  await player.button("Replay").click();
  await player.button(/^Race it/).click();
  await player.eat();
  await expect(figures).toContainText("Tied0");
  await player.finish();
  await expect(card).toHaveText(/^\s*You lost the race.*You10.*Ghost20/s);

  await player.button("Play again").click();
  await player.eat(3);
  await expect(figures).toContainText("Ahead10");
  await player.finish();
  await expect(card).toHaveText(/^\s*You won the race!.*New record!.*You30.*Ghost20/s);
});

test("in a post, a shared link can be pasted into a tag as its challenge", async ({
  page,
  embed,
}) => {
  const player = await embed("<tanchi-snake seed=3></tanchi-snake>");
  await player.board.focus();
  await score(player, 1);
  await player.button("Share").click();
  await expect(player.element.getByText(/^Copied/)).toBeVisible();
  const [, link] = (await clipboard(page)).split("\n");
  const reader = await embed(`<tanchi-snake challenge="${link}"></tanchi-snake>`);
  await expect(reader.element.locator(".caption")).toHaveText(/Score more than 10/);
  expect((await reader.state()).seed).toBe(3);
});

test("a reply's link brings the title and the challenge along, and the title leaves with it", async ({
  page,
  open,
}) => {
  const player = await open(`?label=Mine&challenge=${ORCHARD}`);
  await player.press("ArrowUp");
  await player.finish();
  await player.button("Send back").click();
  await expect(player.element.getByText(/^Copied/)).toBeVisible();
  const [, link] = (await clipboard(page)).split("\n");
  await erase(page);
  await page.goto("about:blank");
  const reader = await open(link);
  await expect(reader.element.locator(".caption")).toHaveText("Mine");
  await reader.button(/^Friends’ table/).click();
  await expect(reader.element.locator(".entry b")).toHaveText(["0:01.64", "0/3"]);
  await reader.press("Escape");
  await reader.aim("Close replay");
  await expect(reader.element.locator(".caption")).toHaveCount(0);
  await expect.poll(() => new URL(page.url()).search).toBe("");
});
