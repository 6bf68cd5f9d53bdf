// The game's own page, while its parts are slow, fail or are replaced.
import { fixture } from "../../../support/fixtures.js";
import { keepRealTimers, violations } from "../../support/axe.js";
import { holdBack, LATER_PARTS, noteRequests } from "../../support/network.js";
import { deploy, releasesIn } from "../../support/releases.js";
import { serveSite } from "../../support/site.js";
import { storeProgress } from "../../support/stages.js";
import { stored } from "../../support/storage.js";
import { expect, test } from "../../support/test.js";
import { PHONE } from "../../support/touch.js";

test.beforeEach(({ page }) => keepRealTimers(page));

const FIRST = ["game.js", "storage.js", "ui.js", "en.js", "first.wasm"];
const LATER = ["features.js", "rest.js", "zh.js", "solo.wasm", "rest.wasm"];
const { code: CHALLENGE } = JSON.parse(fixture("codes-2.json")).find(
  ({ state }) => state.mode === "classic" && state.twists.length && state.eaten,
);

const file = (name) => new RegExp(`/parts/\\w+/${name}`);
const dialogOf = (player) => player.element.getByRole("dialog");

test("a game that the parts arrive in is the game that it would have been", async ({
  page,
  arrive,
  open,
}) => {
  const later = await holdBack(page, LATER_PARTS);
  const play = async (player, meanwhile) => {
    await player.eat();
    await player.press("ArrowUp");
    await meanwhile();
    await player.step();
    await player.eat();
    const { steps, snake, phase } = await player.state();
    return { steps, snake, phase };
  };
  const player = await (await arrive("?seed=3&wrap")).shown();
  const interrupted = await play(player, () => later.letThrough().then(() => player.ready()));
  await expect(player.board).toBeFocused();
  const again = await open("?seed=3&wrap&level=5");
  expect(interrupted).toEqual(await play(again, () => {}));
});

for (const name of FIRST) {
  test(`${name} is waited for; if it fails the whole script serves, and if that does too, a retry`, async ({
    page,
    arrive,
  }) => {
    const [part, whole] = [await holdBack(page, file(name)), await holdBack(page, /\/tanchi\.js/)];
    const player = await arrive("?seed=3");
    await expect.poll(() => player.element.locator(".note slot").count()).toBe(1);
    await player.pass(1500);
    await expect(page.getByRole("progressbar", { name: "Loading Snake" })).toBeVisible();
    await Promise.all([part.refuse(), whole.refuse()]);
    await expect(page.getByRole("alert")).toContainText("could not load");
    await whole.letThrough();
    await player.button("Try again").press("Enter");
    expect((await (await player.shown()).eat()).score).toBe(10);
  });
}

test("a first wasm that breaks off is fetched again", async ({ page, arrive }) => {
  await page.route(file("first.wasm"), (route) =>
    route.fulfill({ contentType: "application/wasm", body: "\0asm" }),
  );
  const player = await arrive("?seed=3");
  await expect(dialogOf(player)).toContainText("Could not load");
  await page.unrouteAll();
  await player.button("Try again").click();
  expect((await (await player.shown()).eat()).score).toBe(10);
});

for (const name of LATER) {
  test(`a screen that waits for ${name} shows progress, then the failure, and opens on a retry`, async ({
    page,
    arrive,
  }) => {
    const part = await holdBack(page, file(name));
    const player = await (await arrive("?seed=3")).shown();
    await player.eat();
    await player.button("Settings").click();
    await expect(dialogOf(player).getByRole("progressbar")).toHaveAttribute(
      "value",
      /^(0\.[3-9]|1)/,
    );
    await part.refuse();
    await expect(dialogOf(player).getByRole("alert")).toContainText("Check your connection");
    await part.letThrough();
    await player.aim("Try again");
    await expect(dialogOf(player).getByLabel("Music")).toBeVisible();
    await player.press("Escape");
    await expect(player.button("Settings")).toBeFocused();
    expect(await player.state()).toMatchObject({ phase: "paused", score: 10 });
  });
}

test("a wait can be given up, and a download that has stalled can be begun again", async ({
  page,
  arrive,
}) => {
  let isStalled = true;
  await page.route(file("rest.wasm"), (route) => isStalled || route.continue());
  const player = await (await arrive()).shown();
  await player.element.getByRole("button", { name: /^Battle/ }).click();
  await player.aim("Cancel");
  expect((await player.state()).mode).toBe("classic");
  await player.pass(500);
  await player.element.getByRole("button", { name: /^Journey/ }).click();
  await expect(player.button("Try again")).toBeHidden();
  await player.evaluate(({ shadowRoot }) => {
    for (const animation of shadowRoot.getAnimations()) animation.finish();
  });
  expect(await violations(page)).toEqual([]);
  isStalled = false;
  await player.aim("Try again");
  await expect(player.element.getByRole("dialog", { name: "Journey" })).toBeVisible();
});

for (const [what, query, parts] of [
  ["a stage", "?mode=journey&stage=24", ["features.js", "solo.wasm"]],
  ["a challenge with twists", `?challenge=${CHALLENGE}`, ["features.js", "solo.wasm"]],
  ["a replay", `#replay=Ann:${CHALLENGE}`, ["features.js", "solo.wasm"]],
  ["another mode", "?mode=frogs", LATER],
  ["another look", "?look=lcd", LATER],
]) {
  test(`a link to ${what} asks for its parts before any has come, and needs no more`, async ({
    page,
    arrive,
  }) => {
    const [needed, requests] = [[...FIRST, ...parts], noteRequests(page)];
    await holdBack(page, /\/parts\//);
    const all = await holdBack(page, file(`(${needed.join("|")})`));
    const player = await arrive(query);
    await expect
      .poll(() => requests.filter((name) => needed.includes(name)).length)
      .toBe(needed.length);
    await all.letThrough();
    await player.shown();
    await player.press("Enter");
    await expect
      .poll(() => player.phase())
      .toMatch(query.startsWith("#") ? /ready|running/ : /running/);
    await expect(dialogOf(player)).toHaveCount(0);
  });
}

test("the wait for a link's part leaves no ring around the board", async ({ page, arrive }) => {
  const later = await holdBack(page, LATER_PARTS);
  const player = await arrive("?mode=maze");
  await expect(player.element.locator(".sheet")).toBeFocused();
  await later.letThrough();
  await expect(player.board).toBeFocused();
  await expect(player.element.locator(".ring")).toHaveCSS("outline-style", "none");
});

test("a link whose part fails can be left for the default game", async ({ page, arrive }) => {
  await (await holdBack(page, LATER_PARTS)).refuse();
  const player = await arrive("?mode=duel&lang=en");
  await expect(dialogOf(player)).toContainText("Could not load");
  await player.aim("Play the default game");
  expect((await player.eat()).mode).toBe("classic");
});

test("what a player has stored waits for its part, and is not lost by the wait", async ({
  page,
  arrive,
  open,
}) => {
  const first = await open("?seed=3");
  await first.viaMenu("Wardrobe");
  await first.element.getByLabel("River").check();
  await first.press("Escape");
  await first.eat();
  const later = await holdBack(page, LATER_PARTS);
  const player = await arrive("?seed=3");
  await expect(dialogOf(player)).toContainText("Loading");
  await later.letThrough();
  await player.shown();
  expect(await player.state()).toMatchObject({ phase: "paused", score: 10 });
});

test("an achievement that is earned before its part has come is given in a later visit", async ({
  page,
  arrive,
  open,
}) => {
  const later = await holdBack(page, LATER_PARTS);
  await later.refuse();
  const player = await (await arrive("?seed=3&cols=4&rows=4&level=1")).shown();
  for (const [key, steps] of [
    ["Right", 1],
    ["Down", 1],
    ["Left", 3],
    ["Up", 3],
    ["Right", 3],
  ]) {
    await player.press(`Arrow${key}`);
    for (let step = 0; step < steps; step++) await player.step();
  }
  await player.finish();
  expect(await stored(page, "feat")).toEqual([]);
  await later.letThrough();
  await open();
  await expect.poll(() => stored(page, "feat")).toHaveLength(1);
});

test("a deployment in mid-visit mixes nothing, and a reload goes on with the game", async ({
  page,
  arrive,
}, info) => {
  const folder = info.outputPath("site");
  await deploy(folder, 1);
  const [host, later] = [await serveSite(folder), await holdBack(page, LATER_PARTS)];
  const player = await (await arrive(`${host.url}/?seed=3`)).shown();
  await player.eat();
  await deploy(folder, 2);
  await later.letThrough();
  await player.button("Settings").click();
  await expect(dialogOf(player)).toContainText("If the site has been updated");
  expect(await releasesIn(page)).toEqual([1]);
  await Promise.all([page.waitForEvent("load"), player.aim("Reload the page")]);
  await player.ready();
  expect([await releasesIn(page), (await player.state()).score]).toEqual([[2], 10]);
  host.close();
});

test.describe("on a phone in Chinese", () => {
  test.use({ ...PHONE, locale: "zh-CN" });

  test("the first part has no English, and the rest moves no control", async ({ page, arrive }) => {
    const later = await holdBack(page, /(solo|rest)\.wasm|features\.js|en\.js/);
    const player = await (await arrive()).shown();
    const places = () =>
      player.element
        .locator("button, canvas")
        .evaluateAll((all) => all.map((one) => JSON.stringify(one.getBoundingClientRect())));
    await expect(player.button("开始")).toBeVisible();
    const before = await places();
    await later.letThrough();
    await player.ready();
    expect(await places()).toEqual(before);
  });
});

for (const file of ["maker.wasm", "rest.wasm"]) {
  test(`the maker says when ${file} has failed, and tries again with its level`, async ({
    page,
    site,
  }) => {
    await page.route(`**/${file}*`, (route) => route.abort());
    await page.goto(`${site.url}/maker.html#map=..>..f/....../....../......`);
    await expect(page.getByRole("alert")).toHaveText("Could not load");
    await page.unrouteAll();
    await page.getByRole("button", { name: "Try again" }).click();
    await page.locator("summary").click();
    await expect(page.getByLabel("The map as text")).toHaveValue(/^\.\.>\.\.f/);
  });
}

for (const name of ["puzzle.js", "puzzle.wasm"]) {
  test(`the Puzzles door waits for ${name}, says that it failed, and opens on a retry`, async ({
    page,
    open,
  }) => {
    const part = await holdBack(page, file(name));
    const player = await open("?seed=3");
    await player.viaMenu(/^Puzzles/);
    await expect(dialogOf(player)).toContainText("on its way");
    await part.refuse();
    await expect(dialogOf(player)).toContainText("Could not load");
    await part.letThrough();
    await player.aim("Try again");
    await expect(player.button(/^Today’s puzzle/)).toBeVisible();
  });
}

test("a game that had to wait for its part has the keys when it comes", async ({ page, open }) => {
  const part = await holdBack(page, file("endless.wasm"));
  const player = await open("?seed=3");
  await player.viaMenu(/^Battle/, "Play");
  await expect(dialogOf(player)).toContainText("on its way");
  await part.letThrough();
  await expect(dialogOf(player)).toBeHidden();
  await player.press("Enter");
  expect(await player.state()).toMatchObject({ mode: "endless", phase: "running" });
});

for (const [mode, name, key] of [
  ["puzzle", "Puzzle", "ArrowRight"],
  ["endless", "Endless", "ArrowUp"],
]) {
  test(`a game of ${mode} that was set aside is on offer before its part has come`, async ({
    page,
    open,
  }) => {
    await open();
    await storeProgress(page, { "setting:mode": mode });
    let player = await open();
    await player.press(key);
    await player.pass(300);
    await player.call("pause");
    await player.viaMenu(/^Classic/, "Play");
    const [{ code }] = await stored(page, "save");

    const part = await holdBack(page, file(mode));
    player = await open();
    await player.viaMenu("Unfinished games", new RegExp(`^Continue ${name}`));
    await part.letThrough();
    await expect.poll(() => player.call("save")).toBe(code);
  });
}
