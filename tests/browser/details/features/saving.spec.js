import { CODE } from "../../../support/fixtures.js";
import { Player } from "../../support/player.js";
import { post } from "../../support/site.js";
import { replaceLatestSave, stored } from "../../support/storage.js";
import { expect, test } from "../../support/test.js";
import { PHONE } from "../../support/touch.js";

const paused = (state) => ({ ...state, phase: "paused" });

test("it is saved on each food, with no warning of the end", async ({ page, open }) => {
  const player = await open("?seed=3");
  await player.eat(2);
  const [{ code }] = await stored(page, "save");
  expect(code).toBe(await player.call("save"));
});

test("it stays while a replay is watched, and goes when it ends", async ({ page, open }) => {
  let player = await open("?seed=3");
  const before = await player.eat();

  player = await open(`?seed=3#replay=${CODE}`);
  await player.press("Enter");
  await player.pass(5000);
  await player.button("Close replay").click();
  expect(await player.state()).toEqual(paused(before));

  await player.press("KeyN", "Enter");
  await player.step();
  expect(await (await open("?seed=3")).state()).toMatchObject({ steps: 1, score: 0 });
  await player.finish();
  expect(await stored(page, "save")).toEqual([]);
});

test("games in different posts, elements and options keep their own", async ({
  page,
  open,
  site,
}) => {
  const pair = post("<tanchi-snake seed=3></tanchi-snake>".repeat(2));
  const [first, second] = [site.add(pair), site.add(pair)];
  const steps = (index) =>
    new Player(page, page.locator("tanchi-snake").nth(index)).state().then((state) => state.steps);
  const player = await open(first);
  await player.board.focus();
  const before = await player.eat();
  for (const other of [second, `${first}?p=7`]) {
    await open(other);
    expect(await steps(0)).toBe(0);
  }
  await open(first);
  expect([await steps(0), await steps(1)]).toEqual([before.steps, 0]);
  await open(site.add(post("<tanchi-snake seed=4></tanchi-snake>"), {}, new URL(first).pathname));
  expect(await steps(0)).toBe(0);
});

test("a saved game that cannot be read is kept, and a new one plays", async ({ page, open }) => {
  let player = await open("?seed=3");
  await player.eat();
  await player.press("KeyP");
  await page.evaluate(replaceLatestSave, "2broken");
  player = await open("?seed=3");
  expect(await player.phase()).toBe("ready");
  await player.eat();
  expect((await stored(page, "save")).map(({ code }) => code === "2broken").sort()).toEqual([
    false,
    true,
  ]);
});

test("a game cut short by a change of option is saved under its own options", async ({ embed }) => {
  const player = await embed("<tanchi-snake seed=3></tanchi-snake>");
  await player.call("start");
  await player.step();
  const before = await player.step();
  const remount = (seed) =>
    player.element.evaluate(async (game, value) => {
      game.setAttribute("seed", value);
      game.remove();
      await Promise.resolve();
      document.body.prepend(game);
    }, seed);
  await remount("4");
  expect(await player.state()).toMatchObject({ seed: 4, steps: 0 });
  await remount("3");
  expect(await player.state()).toEqual(paused(before));
});

test("a wrong option shows its message again, with the default game saved behind it", async ({
  open,
}) => {
  let player = await open("?level=0");
  await player.button("Play the default game").click();
  const before = await player.eat();
  player = await open("?level=0");
  await player.button("Play the default game").click();
  expect(await player.state()).toEqual(paused(before));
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

test("a run outlasts Back, a reload, other twists in a second tab and another mode", async ({
  page,
  open,
  site,
}) => {
  let player = await open();
  await player.button("Twists Change the rules").click();
  await player.button("Walls").click();
  await player.element.getByLabel("Goal").selectOption("10 foods");
  await player.button("Modes").click();
  await page.goBack();
  await expect(player.element.getByRole("dialog")).toHaveCount(0);
  await player.board.focus();
  await player.eat(2);
  await player.press("KeyP");
  const left = await player.state();
  expect(left).toMatchObject({ twists: ["walls"], goal: 10 });

  const other = await page.context().newPage();
  await other.goto(`${site.url}/`);
  const second = await new Player(other).ready();
  await second.element.getByRole("button", { name: /^Twists/ }).click();
  await second.button("Ice").click();
  await other.close();
  await expect.poll(() => stored(page, "save")).toMatchObject([{ isAside: true }]);
  player = await open();
  expect(await player.state()).toEqual(left);

  await player.element.locator(".picker").click();
  await player.element.locator(".mode", { hasText: "Daily" }).click();
  await player.element.getByRole("button", { name: /Continue Classic.*Walls/ }).click();
  expect(await player.state()).toEqual(left);
});
