// The element as a guest in somebody else's page.
import { readFileSync } from "node:fs";
import { Player } from "./support/player.js";
import { post } from "./support/site.js";
import { score, topFive } from "./support/storage.js";
import { countWork, expect, test } from "./support/test.js";

const TAG = "<tanchi-snake seed=3></tanchi-snake>";
const BARE = `<!doctype html><title>A post</title><script src="/tanchi.js" defer></script>${TAG}`;

test("arrows and Space scroll the page only while the game has no focus", async ({
  page,
  embed,
}) => {
  const player = await embed(TAG);
  await page.evaluate(() => {
    window.leaked = 0;
    addEventListener("keydown", () => window.leaked++);
    addEventListener("keydown", (event) => Object.assign(window, { last: event }), true);
  });
  const pressScrollKeys = async () => {
    for (const key of ["ArrowDown", "Space", "Space", "ArrowUp"]) {
      await player.press(key);
      expect(await page.evaluate(() => window.last.defaultPrevented)).toBe(true);
    }
  };
  await player.board.focus();
  await pressScrollKeys();
  await player.crash();
  await pressScrollKeys();
  expect(await page.evaluate(() => [scrollY, window.leaked])).toEqual([0, 0]);
  await player.board.blur();
  await player.press("Space");
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
});

test("typing in the comment box is none of its business", async ({ page, embed }) => {
  const player = await embed(TAG);
  await page.getByLabel("Comment").pressSequentially("wasd ");
  await expect(page.getByLabel("Comment")).toHaveValue("wasd ");
  expect(await player.phase()).toBe("ready");
  await player.call("start");
  await expect(page.getByLabel("Comment")).toBeFocused();
});

test("it changes nothing outside itself, and asks for nothing but its script", async ({
  page,
  site,
}) => {
  await Player.stopClock(page);
  await page.goto(
    site.add(`<!doctype html><title>A post</title><link rel="icon" href="data:,">${TAG}<p>After`),
  );
  const outside = () =>
    page.evaluate(() => ({
      globals: Object.getOwnPropertyNames(window),
      page: [
        document.title,
        location.href,
        document.body.outerHTML,
        document.activeElement.tagName,
      ],
      sheets: document.styleSheets.length + document.adoptedStyleSheets.length,
    }));
  await page.locator("p").evaluate(() => {});
  const before = await outside();
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.addScriptTag({ url: "/tanchi.js" });
  const player = await new Player(page).ready();
  expect(await outside()).toEqual(before);
  await player.board.focus();
  await score(player, 1);
  await player.board.blur();
  expect(await outside()).toEqual(before);
  expect(requests).toEqual([`${site.url}/tanchi.js`]);
  expect(
    await page.evaluate(() =>
      Object.keys(localStorage).filter((key) => !key.startsWith("tanchi:")),
    ),
  ).toEqual([]);
});

test("its height never changes after it first renders", async ({ page, embed }) => {
  await page.addInitScript(() =>
    customElements.whenDefined("tanchi-snake").then(() => {
      window.firstHeight = document.querySelector("tanchi-snake").offsetHeight;
    }),
  );
  const player = await embed(TAG);
  for (const [name, value] of [
    ["mode", "sprint"],
    ["mode", "frogs"],
    ["lang", "zh"],
    ["level", "0"],
  ]) {
    const height = await player.element.evaluate(
      (game, [n, v]) => game.setAttribute(n, v) ?? game.offsetHeight,
      [name, value],
    );
    expect(height).toBe(await page.evaluate(() => window.firstHeight));
  }
});

test("out of view it does no work", async ({ page, embed }) => {
  const player = await embed(`<div style="height:3000px"></div>${TAG}`);
  const work = await countWork(page);
  await player.call("start");
  await player.pass(5000);
  expect([await work(), (await player.state()).steps]).toEqual([0, 0]);
});

test("aggressive CSS changes nothing in it", async ({ embed }) => {
  const hostile = `<style>* { color: red !important; font: italic 40px/3 serif !important; letter-spacing: 9px !important;
    text-transform: uppercase; direction: rtl; white-space: nowrap; text-indent: 50px }
    div, button, canvas, span { display: none !important } *::before { padding: 0 !important }</style>`;
  const looks = async (head) => {
    const player = await embed(TAG, head);
    return player.element.evaluate(({ shadowRoot }) =>
      [...shadowRoot.querySelectorAll("*")].map((node) => {
        const { color, font, width, height, letterSpacing, direction } = getComputedStyle(node);
        return [color, font, width, height, letterSpacing, direction].join();
      }),
    );
  };
  expect(await looks(hostile)).toEqual(await looks(""));
});

test("it runs under a strict content security policy, with no violation", async ({
  page,
  open,
  site,
}) => {
  await page.addInitScript(() => {
    window.violations = [];
    addEventListener(
      "securitypolicyviolation",
      (event) => window.violations.push(event.violatedDirective),
      true,
    );
  });
  const policy = [
    "default-src 'none'",
    "script-src 'self' 'wasm-unsafe-eval'",
    "require-trusted-types-for 'script'",
    "trusted-types tanchi",
  ].join("; ");
  const player = await open(site.add(BARE, { "content-security-policy": policy }));
  await player.board.focus();
  await score(player, 1);
  await player.element.getByTitle("Modes").click();
  await player.press("Escape");
  await player.button("Settings").click();
  await player.element.getByLabel("River").check();
  await expect(player.element.locator(".meter i")).toHaveCSS("background-size", /^100%/);
  expect(await page.evaluate(() => window.violations)).toEqual([]);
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

test("Chinese is right in a GBK page", async ({ open, site }) => {
  expect(readFileSync("dist/tanchi.js", "utf8").match(/[^\t\n -~].{0,40}/g)).toBeNull();
  site.add(readFileSync("dist/tanchi.js"), { "content-type": "text/javascript" }, "/plain.js");
  const body =
    '<!doctype html><html lang="zh-CN"><script src="/plain.js"></script><tanchi-snake></tanchi-snake>';
  const player = await open(site.add(body, { "content-type": "text/html; charset=gbk" }));
  await expect(player.element.locator(".hint")).toHaveText("点击棋盘开始");
});

test("in a sandboxed frame it plays, keeps scores in memory and leaves focus alone", async ({
  page,
  site,
}) => {
  await Player.stopClock(page);
  await page.goto(
    site.add('<iframe sandbox="allow-scripts" src="/?seed=3" width=600 height=600></iframe>'),
  );
  const player = await new Player(
    page,
    page.frameLocator("iframe").locator("tanchi-snake"),
  ).ready();
  expect(await page.evaluate(() => document.activeElement.localName)).toBe("body");
  await player.board.click();
  await score(player, 1);
  expect(await topFive(player)).toEqual([10]);
});

for (const way of ["script", "iframe", "link"]) {
  test(`the example of a ${way} plays`, async ({ page, site }) => {
    await Player.stopClock(page);
    await page.goto(site.add(readFileSync(`examples/web/${way}.html`)));
    if (way === "link") await page.getByRole("link").click();
    const scope = way === "iframe" ? page.frameLocator("iframe") : page;
    const player = await new Player(page, scope.locator("tanchi-snake")).ready();
    await player.board.click();
    expect(await player.eat()).toMatchObject({ mode: "digits", eaten: 1 });
  });
}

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
  await expect(player.button("Start")).toHaveCSS("background-color", "rgb(15, 122, 86)");
  await expect(player.button("Start")).toHaveCSS("rotate", "1deg");
  expect((await player.element.boundingBox()).height).toBe(height);
});

test("the page shows its name until the game has come", async ({ page, site }) => {
  let arrive;
  const held = new Promise((resolve) => {
    arrive = resolve;
  });
  await page.route(/tanchi\.js/, (route) => held.then(() => route.continue()));
  await page.goto(site.url, { waitUntil: "commit" });
  const name = page.locator("[slot=loading] svg");
  await expect(name).toBeVisible();
  arrive();
  await expect(page.getByText("Press an arrow key to start")).toBeVisible();
  await expect(name).toBeHidden();
});
