import { pathToFileURL } from "node:url";
import { post, TAG } from "../../support/site.js";
import { expect, test } from "../../support/test.js";

const BARE = `<!doctype html><title>A post</title><script src="/tanchi.js" defer></script>${TAG}`;

test("far down a post it has its height and its game, and its controls once the reader nears", async ({
  embed,
}) => {
  const player = await embed(
    '<div style="height:500vh"></div><tanchi-snake seed=3></tanchi-snake>',
  );
  const { height } = await player.element.boundingBox();
  expect(await player.state()).toMatchObject({ seed: 3, phase: "ready" });
  await expect(player.element.locator("button")).toHaveCount(0);
  await player.board.click();
  await expect(player.button("Settings")).toBeVisible();
  expect((await player.element.boundingBox()).height).toBe(height);
  expect((await player.eat()).score).toBe(10);
});

test("its late styles change no height, and keep a sheet that an extension has added", async ({
  embed,
}) => {
  const player = await embed(
    '<div style="height:500vh"></div><tanchi-snake label="A title" theme=light></tanchi-snake>',
  );
  const { height } = await player.element.boundingBox();
  await player.evaluate(({ shadowRoot }) => {
    const added = new CSSStyleSheet();
    added.replaceSync("button { rotate: 1deg }");
    shadowRoot.adoptedStyleSheets.push(added);
  });
  await player.element.scrollIntoViewIfNeeded();
  await expect(player.button("Start")).toHaveCSS("background-color", "rgb(207, 61, 23)");
  await expect(player.button("Start")).toHaveCSS("rotate", "1deg");
  expect((await player.element.boundingBox()).height).toBe(height);
});

test("the page shows its name until the game has come", async ({ page, site }) => {
  let arrive;
  const held = new Promise((resolve) => {
    arrive = resolve;
  });
  await page.route(/first\.wasm/, (route) => held.then(() => route.continue()));
  await page.goto(site.url, { waitUntil: "commit" });
  const name = page.locator("[slot=loading] svg");
  await expect(name).toBeVisible();
  arrive();
  await expect(page.getByText("Press an arrow key to start")).toBeVisible();
  await expect(name).toBeHidden();
});

test("an engine that cannot load is explained in the reader's language", async ({ page, site }) => {
  const outcome = () =>
    page.locator("tanchi-snake").evaluate((game) => game.ready.catch(() => "rejected"));
  await page.goto(site.add(BARE, { "content-security-policy": "script-src 'self'" }));
  await expect(page.getByRole("alert")).toContainText("add 'wasm-unsafe-eval'");
  expect(await outcome()).toBe("rejected");
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto(site.add(post('<tanchi-snake lang="zh"></tanchi-snake>')));
  await expect(page.getByRole("alert")).toContainText(/WebAssembly.*锁定模式/);
  expect(await outcome()).toBe("rejected");
});

test("it plays from a folder of a host, and from a file", async ({ open, site }) => {
  for (const address of [`${site.url}/a/b/`, pathToFileURL("dist/index.html").href]) {
    const player = await open(`${address}?seed=3`);
    expect((await player.eat()).score).toBe(10);
  }
});

test("a panic in the shipped wasm says what happened, and where, in the console", async ({
  page,
  open,
}) => {
  const player = await open();
  const messages = [];
  page.on("console", (message) => messages.push(`${message.type()}: ${message.text()}`));
  const thrown = await player.element.evaluate((game) => {
    // The engine counts on this, as it may on any browser.
    const { parse } = JSON;
    JSON.parse = () => parse("{");
    try {
      game.state();
    } catch (error) {
      return error.name;
    } finally {
      JSON.parse = parse;
    }
  });
  expect(thrown).toBe("RuntimeError");
  await expect
    .poll(() => messages.join())
    .toMatch(/^error: panicked at src.js_error.rs:\d+:\d+:\nthe browser reads JSON: .*SyntaxError/);
});

test("the wasm is unpacked a piece at a time, each in a task of its own", async ({
  page,
  embed,
}) => {
  await page.addInitScript(() => {
    const [{ instantiate }, { port1, port2 }] = [WebAssembly, new MessageChannel()];
    let isNewTask = true;
    port1.onmessage = () => {
      isNewTask = true;
    };
    window.stepsByTask = [];
    const count = (steps) => {
      if (isNewTask) port2.postMessage(null);
      window.stepsByTask.push(steps + (isNewTask ? 0 : window.stepsByTask.pop()));
      isNewTask = false;
    };
    WebAssembly.instantiate = async (...given) => {
      const made = await instantiate(...given);
      const exports = made.instance?.exports;
      if (!exports?.advance) return made;
      const advance = (state, steps) => {
        count(steps);
        return exports.advance(state, steps);
      };
      return { instance: { exports: { ...exports, advance } } };
    };
  });
  await embed("<tanchi-snake></tanchi-snake>");
  const stepsByTask = await page.evaluate(() => window.stepsByTask);
  expect(stepsByTask.length).toBeGreaterThan(30);
  expect(Math.max(...stepsByTask)).toBeLessThanOrEqual(10_000);
});
