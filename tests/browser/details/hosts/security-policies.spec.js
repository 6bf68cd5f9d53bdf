import { readFileSync } from "node:fs";
import { Player } from "../../support/player.js";
import { post, TAG } from "../../support/site.js";
import { erase, score, topFive } from "../../support/storage.js";
import { Studio } from "../../support/studio.js";
import { expect, test, withoutClipboard } from "../../support/test.js";

const BARE = `<!doctype html><title>A post</title><script src="/tanchi.js" defer></script>${TAG}`;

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
  await player.viaMenu("Wardrobe");
  await player.element.getByLabel("River").check();
  await expect(player.element.locator(".status .meter")).toHaveCSS("--share", "100%");
  expect(await page.evaluate(() => window.violations)).toEqual([]);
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

test("in a frame that may not download, the picture is an image and the export is text", async ({
  page,
  site,
}) => {
  await Player.stopClock(page);
  await withoutClipboard(page);
  const frame =
    '<iframe sandbox="allow-scripts allow-same-origin" src="/?seed=3" width=640 height=660></iframe>';
  const address = site.add(post(frame));
  const visit = async () => {
    await page.goto(address);
    return new Player(page, page.frameLocator("iframe").locator("tanchi-snake")).ready();
  };
  let player = await visit();
  await player.board.focus();
  await score(player, 1);
  await player.button("Share").click();
  await expect(player.element.locator(".preview img")).toHaveAttribute("src", /^data:image\/png/);
  await player.aim("Save poster");
  await expect(player.element.getByText(/press and hold the picture/)).toBeVisible();
  await player.press("Escape");
  await player.aim("Settings");
  await player.aim("Export");
  await expect(player.element.locator(".note p")).toContainText("use Copy as text");
  await player.aim("Copy as text");
  await expect(player.element.locator(".note p")).toContainText("Copied");

  await erase(page);
  player = await visit();
  expect(await topFive(player)).toEqual([]);
  await player.aim("Settings");
  await player.aim("Paste text");
  await player.element.locator(".note textarea").focus();
  await player.press("ControlOrMeta+V");
  await expect(player.element.locator(".note p")).toContainText("Imported");
  await player.press("Escape");
  await player.pass(500);
  expect(await topFive(player)).toEqual([10]);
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
