// It plays, or says why not. What other browsers lack or do is imitated in Chromium.
import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { Player } from "./support/player.js";
import { post } from "./support/site.js";
import { score } from "./support/storage.js";
import { Studio } from "./support/studio.js";
import { expect, test } from "./support/test.js";

const TAG = "<tanchi-snake seed=3></tanchi-snake>";

test("it looks the same without constructed sheets, roundRect and inert", async ({
  page,
  open,
}) => {
  const screens = async () => {
    const player = await open("?seed=3&mode=maze");
    await player.pass(100);
    const board = await page.screenshot();
    await player.element.getByTitle("Modes").click();
    return [board, await page.screenshot({ animations: "disabled" })];
  };
  const current = await screens();
  await page.addInitScript(() => {
    window.CSSStyleSheet = function CSSStyleSheet() {
      throw new TypeError("Illegal constructor");
    };
    delete Document.prototype.adoptedStyleSheets;
    delete ShadowRoot.prototype.adoptedStyleSheets;
    delete CanvasRenderingContext2D.prototype.roundRect;
    delete Path2D.prototype.roundRect;
  });
  const old = await screens();
  expect(old.map((picture, index) => picture.equals(current[index]))).toEqual([true, true]);
  await expect(page.locator("[inert]")).toHaveCount(0);
  await expect(page.locator(".picker")).toBeDisabled();
  await page.keyboard.press("Escape");
  expect((await new Player(page).eat()).score).toBe(10);
});

test("an older browser gets a sentence, in a post and on the page", async ({ page, site }) => {
  await page.addInitScript(() => {
    CSS.supports = () => false;
  });
  for (const address of [site.url, site.add(post(TAG))]) {
    await page.goto(address);
    await expect(page.getByText(/^This browser is too old.*Chrome 96/)).toBeVisible();
    await expect(page.getByText(/^浏览器版本太旧/)).toBeVisible();
  }
});

test("under a page translator it plays, and its labels stay true", async ({ embed }) => {
  const player = await embed("<tanchi-snake mode=digits seed=3></tanchi-snake>");
  const translate = () =>
    player.element.evaluate(({ shadowRoot }) => {
      const walker = document.createTreeWalker(shadowRoot, NodeFilter.SHOW_TEXT);
      const texts = [];
      while (walker.nextNode()) texts.push(walker.currentNode);
      for (const text of texts.filter(({ data }) => data.trim())) {
        const font = document.createElement("font");
        font.append(Object.assign(document.createElement("font"), { textContent: text.data }));
        text.replaceWith(font);
      }
    });
  await translate();
  await player.board.click();
  await translate();
  const { score: points } = await player.eat();
  await expect(player.element.locator(".header dl")).toContainText(`Score${points}`);
  await expect(player.button("Pause")).toBeVisible();
  await translate();
  await player.crash();
  await translate();
  await player.pass(2000);
  await expect(player.element.locator(".status")).toHaveText(
    /^New record! Hit the wall[^A-Z]*Score/,
  );
  await expect(player.button("Start")).toBeVisible();
});

test("the canvas is an ordinary one", async ({ open }) => {
  const { board } = await open();
  const attributes = await board.evaluate((canvas) =>
    canvas.getContext("2d").getContextAttributes(),
  );
  expect(attributes.desynchronized).toBe(false);
});

test("text follows the browser's font size, and not a blog's", async ({ embed, site }, info) => {
  const sizeIn = (player) =>
    player.element
      .locator(".header dt")
      .first()
      .evaluate((label) => Number.parseFloat(getComputedStyle(label).fontSize));
  const usual = await sizeIn(await embed(TAG));
  expect(await sizeIn(await embed(TAG, "<style>html{font-size:62.5%}</style>"))).toBe(usual);

  const args = ["--blink-settings=defaultFontSize=24"];
  const browser = await chromium.launch({ ...info.project.use.launchOptions, args });
  const page = await browser.newPage();
  await page.goto(site.add(post(TAG)));
  const enlarged = await sizeIn(await new Player(page).ready());
  await browser.close();
  expect(enlarged).toBeCloseTo(usual * 1.5, 1);
});

test("a setting reaches every game in the page, and in other tabs", async ({
  page,
  context,
  embed,
  site,
}) => {
  const player = await embed(`${TAG.repeat(2)}<tanchi-snake muted=false></tanchi-snake>`);
  const tab = await context.newPage();
  await tab.goto(site.url);
  await new Player(tab).ready();
  await player.button("Mute").click();
  const muted = (where) => where.getByRole("button", { name: "Mute", pressed: true });
  await expect(muted(page)).toHaveCount(3);
  await expect(muted(tab)).toHaveCount(1);
  await muted(tab).click();
  await expect(muted(page)).toHaveCount(0);
});

test.describe("with a service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("the pages work under the policy in the guide", async ({ page, open, site }) => {
    const guide = readFileSync("docs/embedding.md", "utf8");
    const [, policy] = guide.match(/^Content-Security-Policy: (.*)/m);
    for (const name of ["index.html", "embed.html", "maker.html"]) {
      site.add(readFileSync(`dist/${name}`), { "content-security-policy": policy }, `/${name}`);
    }
    await page.addInitScript(() =>
      addEventListener("securitypolicyviolation", ({ violatedDirective }) => {
        throw new Error(violatedDirective);
      }),
    );
    const player = await open("index.html?mode=rush&seed=3");
    expect(await score(player, 1)).toBe(10);
    expect((await player.state()).mode).toBe("rush");
    await page.evaluate(() => navigator.serviceWorker.ready);
    await open("embed.html");
    await expect(page.getByRole("link", { name: /Download/ })).toBeVisible();
    const maker = await Studio.open(page, site);
    await maker.button("Levels").click();
    await maker.paste('<tanchi-snake map="..&gt;./..../..../...x"></tanchi-snake>');
    expect(await maker.rows()).toHaveLength(4);
  });
});
