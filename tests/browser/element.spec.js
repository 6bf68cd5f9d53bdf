import { Player } from "./support/player.js";
import { countWork, expect, test } from "./support/test.js";

const set = (player, name, value) =>
  player.element.evaluate(
    (element, [n, v]) => (v === null ? element.removeAttribute(n) : element.setAttribute(n, v)),
    [name, value],
  );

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
    await set(player, name, value);
  }
  expect(await player.state()).toEqual(before);
  await expect(player.element.locator(".shell")).toHaveClass(/dark/);
  await expect(player.button("静音")).toHaveAttribute("aria-pressed", "true");
  await set(player, "mode", "blocks");
  expect(await player.state()).toMatchObject({ mode: "blocks", phase: "ready", seed: 3 });
});

test("a wrong attribute shows as text, until it is put right", async ({ page, embed }) => {
  const player = await embed("<tanchi-snake></tanchi-snake>");
  const wrong = "<img src=x onerror=alert(1)>";
  for (const name of ["seed", "theme", "muted", "share-url"]) {
    await set(player, name, wrong);
    await expect(player.element.getByRole("alert")).toContainText(`“${name}” cannot be “${wrong}”`);
    expect([await player.state(), await player.call("save")]).toEqual([null, null]);
    for (const method of ["start", "pause", "reset"]) await player.call(method);
    await set(player, name, null);
    expect(await player.phase()).toBe("ready");
  }
  await expect(page.locator("img")).toHaveCount(0);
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

test("a listener may restart or remove the game from inside an event", async ({ page, embed }) => {
  const player = await embed("<tanchi-snake cols=6></tanchi-snake>");
  await player.element.evaluate((game) => {
    window.ends = 0;
    game.addEventListener("snake-end", () => (++window.ends < 3 ? game.start() : game.remove()));
    game.start();
  });
  await player.pass(5000);
  expect(await page.evaluate(() => window.ends)).toBe(3);
});

test("games on a page are independent, and share one wasm instance", async ({ page, embed }) => {
  await page.addInitScript(() => {
    const { instantiate } = WebAssembly;
    window.instances = 0;
    WebAssembly.instantiate = (...parameters) => ++window.instances && instantiate(...parameters);
  });
  const first = await embed(
    '<tanchi-snake style="width:300px"></tanchi-snake>'.repeat(2),
    '<script src="/tanchi.js?again"></script>',
  );
  const second = await new Player(page, page.locator("tanchi-snake").nth(1)).ready();
  await first.board.click();
  await first.step();
  expect((await second.state()).steps).toBe(0);
  expect(await page.evaluate(() => window.instances)).toBe(1);
});

test("it can be made by script, moved, removed and added again, with one loop", async ({
  page,
  embed,
}) => {
  const player = await embed("<tanchi-snake></tanchi-snake><section></section>");
  await page.evaluate(async () => {
    document.querySelector("tanchi-snake").remove();
    window.game = document.createElement("tanchi-snake");
    window.game.setAttribute("wrap", "");
    await window.game.ready;
    document.body.prepend(window.game);
  });
  await player.ready();
  await player.call("start");
  const before = await player.step();
  await page.evaluate(() => document.querySelector("section").append(window.game));
  expect(await player.state()).toEqual({ ...before, phase: "paused" });

  await player.call("start");
  await page.evaluate(() => window.game.remove());
  const work = await countWork(page);
  await player.pass(2000);
  expect(await work()).toBe(0);
  await page.evaluate(() => document.body.prepend(window.game));
  await player.ready();
  expect(await player.state()).toEqual({ ...before, phase: "paused" });
  await player.call("start");
  await player.pass(1600);
  expect(await work()).toBeLessThanOrEqual(102);
  expect((await player.state()).steps).toBe(12);
});

test("it is as wide as its container up to 640, or fits a given box", async ({ page, embed }) => {
  await embed(`<tanchi-snake></tanchi-snake><div style="width:300px"><tanchi-snake></tanchi-snake></div>
    <tanchi-snake style="width:900px;height:320px"></tanchi-snake>`);
  const boxes = await page
    .locator("tanchi-snake")
    .evaluateAll((games) =>
      games.map((game) =>
        [game, game.shadowRoot.querySelector(".frame")].flatMap((box) => [
          box.offsetWidth,
          box.offsetHeight,
        ]),
      ),
    );
  expect(boxes).toEqual([
    [640, 648, 640, 648],
    [300, 472, 300, 472],
    [900, 320, 900, 320],
  ]);
});

test("custom properties and parts style it", async ({ embed }) => {
  const player = await embed(
    "<tanchi-snake></tanchi-snake>",
    "<style>tanchi-snake { --tanchi-accent: rgb(1, 2, 3) } tanchi-snake::part(status) { color: rgb(4, 5, 6) }</style>",
  );
  await expect(player.button("Start")).toHaveCSS("background-color", "rgb(1, 2, 3)");
  await expect(player.element.locator(".status")).toHaveCSS("color", "rgb(4, 5, 6)");
});
