import { pathToFileURL } from "node:url";
import { countWork, expect, setHidden, test } from "./support/test.js";

test("one key starts; then eat, pause, die and play again", async ({ page, open }) => {
  const player = await open("?seed=3");
  await expect(page).toHaveTitle("Tanchi · Snake");
  await player.eat(2);
  await expect(page).toHaveTitle(/^0:0\d · Score 20/);
  await expect(player.element.locator(".header dl")).toHaveText(/Score20Length5Time0:0\d/);

  await player.press("KeyP");
  await expect(page).toHaveTitle(/^Paused/);
  const paused = await player.state();
  await player.pass(5000);
  expect(await player.state()).toEqual(paused);

  await player.press("Space");
  await player.finish();
  const result = /Hit the wall.*Score20\s*Length 5 · Time 0:0\d/s;
  await expect(player.element.locator(".card")).toHaveText(result);
  await player.press("KeyP", "ArrowUp");
  expect(await player.phase()).toBe("over");
  await player.press("Enter");
  expect(await player.state()).toMatchObject({ phase: "ready", score: 0, seed: 3 });
});

test("the buttons start, pause, boost and renew, and give the keys back", async ({ open }) => {
  const player = await open();
  await player.button("Start").click();
  await player.button("Boost").click();
  await player.press("Space");
  expect(await player.state()).toMatchObject({ phase: "paused", boost: true });
  await player.button("Resume").click();
  await player.button("Pause").click();
  await player.button("New game").click();
  expect(await player.state()).toMatchObject({ phase: "ready", boost: false });
  await player.board.click();
  await player.finish();
  await player.button("Play again").click();
  expect(await player.state()).toMatchObject({ phase: "running", steps: 0 });
});

for (const mode of ["digits", "sprint", "blocks", "frogs", "rush", "maze", "matrix"]) {
  test(`${mode} can be picked and played`, async ({ open }) => {
    const player = await open("?seed=3");
    await player.element.getByTitle("Modes").click();
    await player.element.getByRole("button", { name: new RegExp(`^${mode}`, "i") }).click();
    await player.button("Play").click();
    expect(await player.eat()).toMatchObject({ mode, eaten: 1 });
  });
}

test("a late or held key cannot skip the result", async ({ page, open }) => {
  const player = await open("?cols=6");
  await page.keyboard.down("Space");
  await player.crash();
  await player.press("Enter", "KeyN");
  await player.button("Play again").click();
  await player.pass(600);
  await page.keyboard.down("Space");
  expect(await player.phase()).toBe("over");
  await expect(player.element.locator(".card")).toBeVisible();
});

test("keys are known by their place, whatever they type", async ({ open }) => {
  for (const key of ["W", "z"]) {
    const player = await open();
    await player.board.dispatchEvent("keydown", { key, code: "KeyW" });
    expect((await player.step()).heading).toBe("up");
  }
});

test("Tab and shortcuts belong to the browser", async ({ open }) => {
  const player = await open();
  for (const init of [
    { code: "Tab" },
    { code: "KeyW", ctrlKey: true },
    { code: "KeyS", metaKey: true },
  ]) {
    const isUntouched = await player.board.evaluate(
      (board, key) =>
        board.dispatchEvent(
          new KeyboardEvent("keydown", { ...key, bubbles: true, cancelable: true }),
        ),
      init,
    );
    expect(isUntouched).toBe(true);
  }
  expect(await player.phase()).toBe("ready");
});

const ABSENCES = {
  "the tab is hidden": (page) => setHidden(page, true),
  "the window loses focus": (page) => page.evaluate(() => dispatchEvent(new Event("blur"))),
  "focus moves on": (page) => page.getByLabel("Comment").focus(),
  "it scrolls out of view": (page) => page.evaluate(() => scrollTo(0, 3000)),
};

for (const [absence, leave] of Object.entries(ABSENCES)) {
  test(`it pauses when ${absence}, and counts down to resume`, async ({ page, embed }) => {
    const player = await embed("<tanchi-snake wrap></tanchi-snake>");
    await player.board.click();
    await player.step();
    await leave(page);
    await expect.poll(() => player.phase()).toBe("paused");
    await player.pass(60_000);
    await setHidden(page, false);
    await player.board.scrollIntoViewIfNeeded();
    await player.button("Resume").click();
    await expect(player.element.locator(".countdown")).toHaveText("3");
    await player.press("ArrowUp");
    await player.pass(1199);
    expect(await player.state()).toMatchObject({ phase: "paused", steps: 1 });
    await player.pass(1);
    expect(await player.step()).toMatchObject({ phase: "running", steps: 2, heading: "up" });
  });
}

test("while nothing moves it asks for no frame and no timer", async ({ page, open }) => {
  const player = await open("?seed=3");
  const work = await countWork(page);
  const expectRest = async () => {
    await player.pass(3000);
    const before = await work();
    await player.pass(10_000);
    expect(await work()).toBe(before);
  };
  await expectRest();
  await player.eat();
  expect(await work()).toBeGreaterThan(10);
  await player.press("KeyP");
  await expectRest();
  await player.crash();
  await expectRest();
});

test("the query string is read as people type it", async ({ open }) => {
  let player = await open("?Mode=%20FROGS%20&level=４&cols=abc&utm_source=x&seed=");
  expect(await player.state()).toMatchObject({ mode: "frogs", level: 4, cols: 49 });
  for (const [flag, wrap] of [
    ["", true],
    ["=YES", true],
    ["=1", true],
    ["=Off", false],
    ["=0", false],
  ]) {
    player = await open(`?wrap${flag}&cols=99&map=xxxx/..>./..../....`);
    expect(await player.state()).toMatchObject({ wrap, cols: 4 });
  }
});

for (const [query, message] of [
  ["level=12", "“level” cannot be “12”. It must be a whole number from 1 to 9."],
  ["mode=<b>x</b>y", "“mode” cannot be “<b>x</b>y”. It must be one of: classic, digits"],
  ["wrap=maybe", "“wrap” cannot be “maybe”"],
  ["theme=pink", "one of: auto, light, dark, contrast"],
  ["map=..>./..o.", "row 2, column 3"],
  ["cols=2&lang=zh", "“cols”不能是“2”，必须是 4 到 64 的整数。"],
]) {
  test(`?${query} shows a message, and offers the default game`, async ({ open }) => {
    const player = await open(`?${query}`);
    await expect(player.element.getByRole("alert")).toContainText(message);
    expect(await player.state()).toBeNull();
    await player.element.getByRole("button").click();
    await player.press("ArrowUp");
    expect(await player.state()).toMatchObject({ mode: "classic", cols: 16, phase: "running" });
  });
}

test("it plays from a folder of a host, and from a file", async ({ open, site }) => {
  for (const address of [`${site.url}/a/b/`, pathToFileURL("dist/index.html").href]) {
    const player = await open(`${address}?seed=3`);
    expect((await player.eat()).score).toBe(10);
  }
});
