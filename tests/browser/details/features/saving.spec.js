import { Player } from "../../support/player.js";
import { post } from "../../support/site.js";
import { stored } from "../../support/storage.js";
import { expect, test } from "../../support/test.js";

const paused = (state) => ({ ...state, phase: "paused" });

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

test("a run outlasts Back, a reload, other twists in a second tab and another mode", async ({
  page,
  open,
  site,
}) => {
  let player = await open();
  await player.viaMenu(/^Classic/, "Twists");
  await player.button("Rocks").click();
  await player.element.getByLabel("Goal").selectOption("10 foods");
  await player.button("Back").click();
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
  await second.viaMenu(/^Classic/, "Twists · 1");
  await second.button("Ice").click();
  await other.close();
  await expect.poll(() => stored(page, "save")).toMatchObject([{ isAside: true }]);
  player = await open();
  expect(await player.state()).toEqual(left);

  await player.viaMenu(
    /^Retro/,
    /^Rock Garden/,
    "Back",
    "Unfinished games",
    /Continue Classic.*Rocks/,
  );
  expect(await player.state()).toEqual(left);
});
