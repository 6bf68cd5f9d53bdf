// What real blogs do to a game, each as a small page of our own. docs/development.md lists the real ones.

import { readFileSync } from "node:fs";
import { Player } from "../../support/player.js";
import { post, TAG } from "../../support/site.js";
import { score } from "../../support/storage.js";
import { Studio } from "../../support/studio.js";
import { expect, test } from "../../support/test.js";

const BARE = '<!doctype html><html lang="en"><title>A blog</title><link rel="icon" href="data:,">';
const GAP = '<div style="height:1500px"></div>';

const snippetFor = async (page, site, query, way = "script") =>
  (await Studio.open(page, site, `embed.html${query}`)).written(way);

const nth = (page, index) => new Player(page, page.locator("tanchi-snake").nth(index)).ready();

async function linkFrom(player) {
  await player.board.focus();
  await score(player, 1);
  await player.button("Share").click();
  return (await player.element.getByRole("textbox", { name: "Share" }).inputValue()).split("\n")[1];
}

test("a theme that swaps pages runs the snippet's script, or else the post says what is missing", async ({
  page,
  site,
}) => {
  const snippet = await snippetFor(page, site, "#mode=digits");
  await page.goto(site.add(`${BARE}<main></main>`));
  const swap = () =>
    page
      .locator("main")
      .evaluate((main, content) => Object.assign(main, { innerHTML: content }), snippet);
  await swap();
  await expect(page.getByText(/^This Snake game has not loaded/)).toBeVisible();
  for (const _visit of [1, 2]) {
    await swap();
    await page
      .locator("script[data-pjax]")
      .evaluate((old) =>
        old.replaceWith(Object.assign(document.createElement("script"), { src: old.src })),
      );
    expect((await (await nth(page, 0)).state()).mode).toBe("digits");
    expect(await page.locator("main").innerText()).toBe("");
  }
});

test("the script can be imported as a module", async ({ open, site }) => {
  const player = await open(
    site.add(`${BARE}<script type="module">import "/tanchi.js"</script>${TAG}`),
  );
  expect((await player.state()).seed).toBe(3);
});

test("a snippet has its tag on one line, with nothing that a blog would rewrite", async ({
  page,
  site,
}) => {
  const label = encodeURIComponent("*a* _b_ `c` [d](e) {{f}} {%g%} $h$ :i: \\");
  const [, tag, ...more] = (
    await snippetFor(page, site, `#label=${label}&map=%23%23%23%23%0A..>.%0A....%0A....`)
  ).split("\n");
  expect([more, /[*_`[\]{}$\\]|:\w+:/.exec(tag)]).toEqual([[], null]);
  expect(tag).toContain('map="xxxx/..&gt;./..../...."');
});

test("on a site that routes by its fragment, a link opens that post and the replay", async ({
  page,
  open,
  site,
}) => {
  const router = `<main></main><script>
    const show = () => (document.querySelector("main").innerHTML = /^#\\/snake(\\?|$)/.test(location.hash) ? "${TAG}" : "Not found");
    addEventListener("hashchange", show); show();</script>`;
  const address = `${site.add(post(router))}#/snake`;
  const link = await linkFrom(await open(address));
  await page.goto("about:blank");
  const reader = await open(link);
  await expect(reader.element.locator(".invitation")).toContainText("scored 10");
  await reader.button("Close replay").click();
  expect(page.url()).toBe(address);
});

test("a router that keeps the element, and uses pushState, has a game for each post", async ({
  page,
  open,
  site,
}) => {
  const player = await open(`${site.add(post(TAG))}#/one`);
  const stepsAt = async (route) => {
    await page.getByLabel("Comment").focus();
    await page.evaluate((hash) => history.pushState(null, "", hash), route);
    await player.board.focus();
    return (await player.state()).steps;
  };
  await player.board.focus();
  const { steps } = await player.eat();
  expect([await stepsAt("#/two"), await stepsAt("#/one")]).toEqual([0, steps]);
});

test("a link opens in the game that it came from, else in the first that shows", async ({
  page,
  embed,
  site,
}) => {
  await embed(TAG.repeat(3));
  const link = await linkFrom(await nth(page, 2));
  const invited = async (address) => {
    await page.goto("about:blank");
    await page.goto(address);
    await expect(page.locator(".invitation")).toBeInViewport();
    return page
      .locator("tanchi-snake")
      .evaluateAll((games) => games.map((game) => !!game.shadowRoot.querySelector(".invitation")));
  };
  expect(await invited(link)).toEqual([false, false, true]);
  const [hash, hidden] = [new URL(link).hash, `<div hidden>${TAG}</div>`];
  expect(await invited(site.add(post(`${TAG}${TAG}<details>${TAG}</details>`)) + hash)).toEqual([
    false,
    false,
    true,
  ]);
  expect(await invited(site.add(post(hidden + TAG + hidden)) + hash)).toEqual([false, true, false]);
  const released = hash.replace("tanchi-game=3&", "");
  expect(await invited(site.add(post(hidden + TAG + TAG)) + released)).toEqual([
    false,
    true,
    false,
  ]);
});

test("with smooth scrolling and late images, a link's game is in view until the reader scrolls", async ({
  page,
  embed,
  open,
  site,
}) => {
  const { hash } = new URL(await linkFrom(await embed(TAG)));
  // Safari has no scroll anchoring.
  const style =
    "<style>html { scroll-behavior: smooth; overflow-anchor: none } img { display: block }</style>";
  const player = await open(site.add(post(`${GAP}<img alt=""><img alt="">${TAG}`, style)) + hash);
  const loadImage = (index) =>
    page
      .locator("img")
      .nth(index)
      .evaluate((image) => {
        image.src =
          "data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg' width='9' height='900'/>";
        return image.decode();
      });
  await loadImage(0);
  await expect(player.element).toBeInViewport({ ratio: 1 });
  await page.mouse.wheel(0, -5000);
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(0);
  await loadImage(1);
  await player.ready();
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

test("enlarged by its page it stays sharp, and moved into another document it stays whole", async ({
  page,
  site,
}) => {
  await page.goto(
    site.add(
      post(
        `<div style="width:300px;transform-origin:0 0">${TAG}</div><iframe width=600 height=600></iframe>`,
      ),
    ),
  );
  const player = await nth(page, 0);
  const shortfall = () =>
    player.board.evaluate((canvas) =>
      Math.abs(canvas.getBoundingClientRect().width - canvas.width),
    );
  for (const style of [{ transform: "scale(2)" }, { transform: "", zoom: "1.5" }]) {
    await player.element.evaluate(
      (game, css) => Object.assign(game.parentElement.style, css),
      style,
    );
    await expect.poll(shortfall).toBeLessThan(1);
  }
  await player.element.evaluate((game) =>
    document.querySelector("iframe").contentDocument.body.append(game),
  );
  const moved = new Player(page, page.frameLocator("iframe").locator("tanchi-snake"));
  await expect(moved.button("Start")).toHaveCSS("background-color", "rgb(207, 61, 23)");
  await moved.board.click();
  await expect.poll(async () => (await moved.state()).steps).toBeGreaterThan(1);
});

test.describe("on a turned phone", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 740, height: 340 } });

  test("the frame fits, is in the Embed screen's language, and may share", async ({
    page,
    site,
  }) => {
    const frame = await snippetFor(page, site, "?lang=zh", "iframe");
    await page.goto(site.add(post(frame)));
    const player = await new Player(
      page,
      page.frameLocator("iframe").locator("tanchi-snake"),
    ).ready();
    for (const part of [".pad", ".header", "canvas"]) {
      await expect(player.element.locator(part)).toBeInViewport({ ratio: 1 });
    }
    await expect(player.button("开始")).toBeVisible();
    await expect(page.locator("iframe")).toHaveAttribute("allow", /web-share/);
  });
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

test("Chinese is right in a GBK page", async ({ open, site }) => {
  site.add(readFileSync("dist/tanchi.js"), { "content-type": "text/javascript" }, "/plain.js");
  const body =
    '<!doctype html><html lang="zh-CN"><script src="/plain.js"></script><tanchi-snake></tanchi-snake>';
  const player = await open(site.add(body, { "content-type": "text/html; charset=gbk" }));
  await expect(player.element.locator(".hint")).toHaveText("点击画面开始");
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
